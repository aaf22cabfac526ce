// The top of a demo or a save, which says what scene to open and how.
#pragma once

#include "format/files/batch_cache.h"

typedef struct header {
    arena *storage;
    span contents; // the caller may give them; otherwise they are read from the source's path
    source source;
    lines cursor; // after what has been read
    uint32_t version;
    // These are NULL unless given, and are paths from the working directory.
    const char *scene;
    const char *from;
    cub_difficulty difficulty;
    cub_scene_options options; // they start as the caller's, and gain the file's own
    batch batch;               // the folders that were listed to explain a wrong path
} header;

// A loader for the files that the header names. It reports to a copy of `d`.
loader header_loader(header *h, const diag *d);

// Reads the file at `source.path`, without any byte order mark. If it cannot, it says why under the
// rule `unreadable`, and returns false.
bool header_open(header *h, loader *l, rule unreadable);

// Reads a demo's header, up to its first command. False if this is no demo at all.
bool header_read_demo(header *h, loader *l);

// Reads the lines from `scene` to `deny`, up to the first that is none of those. False if there are
// too many.
bool header_read_settings(header *h, loader *l);

// Reads the path in the rest of a line, and says so if there is no such file. Returns a path from
// the working directory, or NULL if the line has none.
const char *header_read_path(const header *h, loader *l, place rest);

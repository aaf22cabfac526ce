// Records which files a load depends on, by wrapping the system's reader, and later tells
// when one of them has changed. Missing files that it looked for count too, since one of them
// appearing may fix the scene.
#pragma once

#include "cub3d.h"

typedef struct file_watcher {
    struct watched *files;
    void *by_path;     // a search tree of their paths, since a level may be read many times
    bool is_unsettled; // a file changed just before the latest look
} file_watcher;

// Empties the list, and returns a reader that fills it. The list must not move meanwhile.
cub_reader file_watcher_reader(file_watcher *w);
void file_watcher_clear(file_watcher *w);

// Makes every listed file an input, since a load finds some that it has no need to read. False if
// memory runs out.
bool file_watcher_guard_files(const file_watcher *w);

// True once files have changed and then stayed as they are from one call to the next. An editor
// that renames a file, or empties it before writing, is thus not caught half way.
bool file_watcher_poll(file_watcher *w);

// What the calls that load a scene, check one or open a document have in common.
#pragma once

#include "format/files/batch_cache.h"

struct cub_checker {
    arena memory; // holds the checker itself, and its cache of files
    arena scratch, batch_memory;
    file_cache files;
    batch batch;
};

// Applies the options, which may be NULL, to the loader, runs it, and finishes the report.
cub_status loading_run(loader *l, const char *path, const cub_scene_options *options,
                       cub_report *report);

// Like cub_scene_load, for a campaign. Exits, a save or a reload may bring the player back to it
// with any weapon or key.
cub_status loading_first_level(const char *path, const cub_scene_options *options,
                               cub_report *report, cub_scene **scene);

// The same, for a level that the player comes to from another. The game as a whole was
// checked with its first level, so the levels that this one leads to are not read.
cub_status loading_later_level(const char *path, const cub_scene_options *options,
                               cub_report *report, cub_scene **scene);

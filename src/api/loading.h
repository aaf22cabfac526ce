// What the calls that load a scene, check one or open a document have in common.
#pragma once

#include "format/files/batch.h"

struct cub_checker {
    arena memory; // holds the checker itself, and its cache of files
    arena scratch, batch_memory;
    file_cache files;
    batch batch;
};

// Applies the options, which may be NULL, to the loader, runs it, and finishes the report.
cub_status loading_run(loader *l, const char *path, const cub_scene_options *options,
                       cub_report *report);

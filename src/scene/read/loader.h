// What the steps of loading share. Each step reports what is wrong and goes on, so that one run
// finds every fault.
#pragma once

#include "diag/diag.h"
#include "scene/read/edits.h"
#include "scene/scene.h"

typedef struct loader {
    cub_scene *scene; // under construction
    arena *scratch;   // lasts until loading ends
    const cub_reader *reader;
    diag diag;
    source source;
    bool prefers_working_directory;
    struct texture_cache *textures;
    uint64_t pixels; // in the textures so far
    edits edits;
} loader;

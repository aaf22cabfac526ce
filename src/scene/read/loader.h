// What the steps of loading share. Each step reports what is wrong and goes on, so that one run
// finds every fault.
#pragma once

#include "diag/diag.h"
#include "scene/read/edits.h"
#include "scene/scene.h"

// What the elements give to the tiles that name nothing of their own.
typedef struct tile_defaults {
    reel faces[FACE_COUNT];
    surface floor, ceiling;
    reel door, jamb;
} tile_defaults;

typedef struct loader {
    cub_scene *scene; // under construction
    arena *scratch;   // lasts until loading ends
    const cub_reader *reader;
    const char *const *legends; // to read before the scene
    size_t legend_count;
    bool prefers_working_directory;

    diag diag;
    source source;
    edits edits;
    struct open_legend *legend, *legends_read;
    bool lacks_legend; // one could not be read, so whatever is missing may well be in it

    struct texture_cache *textures;
    uint64_t pixels; // in the textures so far
    tile_defaults defaults;
    place declared_at[TILE_COUNT]; // `source` is NULL for a character that is not declared
    bool tile_wants_sky;
    uint32_t cell_counts[TILE_COUNT]; // exact for all but plain walls, floor and void
} loader;

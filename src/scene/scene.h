// A valid scene. Nothing in it changes once it is loaded.
#pragma once

#include "scene/clearance.h"
#include "scene/fixtures.h"
#include "scene/lightmap.h"

#define FULL_LIGHT 0xFFFFFFu

typedef struct pose {
    fixed x, y, heading;
} pose;

// Everything fades towards its colour, and is lost in it at its distance.
typedef struct fog {
    uint32_t color;
    fixed distance; // 0 if there is none
} fog;

struct cub_scene {
    arena memory; // holds the scene itself, and all that it points to
    const char *title;
    pose spawn;
    uint32_t resolution[2]; // what an `R` line asks for, or zeros

    grid grid;
    tile tiles[TILE_COUNT];
    clearance clearance;
    cell_list doors, sprites, lamps;

    // For each cell, the tile whose floor and ceiling show there. Its `cells` are NULL if that is
    // the tile CELL_FLOOR everywhere.
    grid ground;
    const texture *sky; // a whole turn wide, with north at its left edge; or NULL
    fog fog;
    uint32_t ambient; // the light that reaches everything; FULL_LIGHT leaves it as it is
    lightmap lightmap;

    bool is_animated; // some picture has more than one frame
};

static inline const tile *scene_tile(const cub_scene *scene, int32_t x, int32_t y) {
    return &scene->tiles[grid_at(&scene->grid, x, y)];
}

// A valid scene. Nothing in it changes once it is loaded.
#pragma once

#include "base/fixed.h"
#include "scene/clearance.h"
#include "scene/grid.h"
#include "scene/tile.h"

typedef struct pose {
    fixed x, y, heading;
} pose;

struct cub_scene {
    arena memory; // holds the scene itself, and all that it points to
    const char *title;
    grid grid;
    tile tiles[TILE_COUNT];
    clearance clearance;
    pose spawn;
    uint32_t floor_color, ceiling_color;
    uint32_t resolution[2]; // what an `R` line asks for, or zeros
};

static inline const tile *scene_tile(const cub_scene *scene, int32_t x, int32_t y) {
    return &scene->tiles[grid_at(&scene->grid, x, y)];
}

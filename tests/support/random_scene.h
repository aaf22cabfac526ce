// A closed room with random pillars. Its map and textures are kept, for a reference renderer.
#pragma once

#include "cub3d.h"
#include "support/random.h"

typedef struct wall_texture {
    uint32_t width, height;
    uint32_t *pixels; // row by row; 0xFF000000 is transparent
} wall_texture;

typedef struct random_scene {
    cub_scene *scene;
    int width, height;
    char *map;                     // row by row, each with a `|` at its end
    wall_texture wall_textures[4]; // NO, SO, WE and EA
} random_scene;

// About one inner cell in `sparseness` is a pillar.
random_scene random_scene_make(rng *r, uint32_t max_side, uint32_t sparseness);
void random_scene_release(random_scene *s);

bool random_scene_is_wall(const random_scene *s, int x, int y);

// Anywhere on the floor, in exact millionths of a cell.
cub_pose random_scene_pose(const random_scene *s, rng *r);

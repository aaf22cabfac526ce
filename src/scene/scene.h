// A valid scene. Nothing in it changes once it is loaded.
#pragma once

#include "scene/cell_list.h"
#include "scene/distance_field.h"
#include "scene/door_axis.h"
#include "scene/heights.h"
#include "scene/lightmap.h"
#include "scene/mechanisms.h"

#define AMBIENT_FULL 0xFFFFFFu

typedef struct pose {
    fixed x, y, heading;
} pose;

// Everything fades towards `color`, and cannot be seen from `distance` on.
typedef struct fog {
    uint32_t color;
    fixed distance; // 0 if there is none
} fog;

typedef struct episode {
    const char *title;
    const char *path; // of its first level
} episode;

// What a scene says of the game that it is part of. Any of it may be NULL.
typedef struct story {
    const char *game_name;
    const char *opening, *ending; // with a newline between paragraphs
    episode *episodes;
    uint32_t episode_count;
} story;

struct cub_scene {
    arena memory; // holds the scene itself, and all that it points to
    const char *title;
    const char *hint; // to show as a level begins, or NULL
    story story;
    pose spawn;
    uint32_t resolution[2]; // what an `R` line asks for, or zeros

    grid grid;
    tile tiles[TILE_COUNT];
    cell_heights *heights; // indexed as the grid is; NULL if the scene is flat
    mechanisms mechanisms;
    distance_field distance_field;
    cell_list doors, lights, ambient_sources;
    cell_list sprites;        // that never move, which includes exits with an image
    cell_list items, enemies; // where they start
    sprite_bounds sprite_bounds, item_bounds, enemy_bounds;

    // For each cell, the tile whose floor and ceiling show there. Its `cells` are NULL if that is
    // the tile CELL_FLOOR everywhere.
    grid ground;
    const texture *sky; // a whole turn wide, with north at its left edge; or NULL
    fog fog;
    uint32_t ambient; // the light that reaches everything; AMBIENT_FULL leaves it as it is
    lightmap lightmap;
    animation player_picture; // empty unless the scene has a mirror or a portal to show it in

    const char **sounds; // paths, from sound 1 on
    uint32_t sound_count;
    sound_id music, cues[CUE_COUNT];

    bool is_game; // it has an item, an enemy, an exit, a lock or a harmful floor
    bool has_harmful_floor;
    bool is_animated; // some image has more than one frame
};

static inline const tile *scene_tile(const cub_scene *scene, int32_t x, int32_t y) {
    return &scene->tiles[grid_at(&scene->grid, x, y)];
}

// The tile whose floor and ceiling show in a cell.
static inline const tile *scene_ground(const cub_scene *scene, cell c) {
    return &scene->tiles[scene->ground.cells ? grid_at(&scene->ground, c.x, c.y) : CELL_FLOOR];
}

// The cell may be in the border round the map.
static inline cell_heights scene_heights(const cub_scene *scene, cell c) {
    return scene->heights ? scene->heights[grid_index(&scene->grid, c.x, c.y)]
                          : (cell_heights){0, CELL, CELL};
}

// What light meets in one cell, at one level of the lightmap.
#pragma once

#include "scene/scene.h"

// Light goes from one level to the next only within one space.
typedef enum light_space {
    SPACE_SOLID,
    SPACE_ROOM,  // between a floor and its ceiling
    SPACE_ABOVE, // over a wall, a roof or the void
} light_space;

typedef struct light_medium {
    light_space space;
    light_panel panel;
    bool is_secret; // a door fills the cell
    bool has_door;  // the panel can open, or it is secret
} light_medium;

// The cell may be off the map, where everything counts as solid.
light_medium light_medium_at(const cub_scene *scene, cell c, int32_t level);

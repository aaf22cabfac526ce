// A scene and its moving parts. Every question about space is asked of a world: what a line hits,
// where a body can go, and how far a door is open.
#pragma once

#include "scene/scene.h"

// How far a door is open, from 0 to CELL: after the latest tick, and after the one before it.
typedef struct door_opening {
    int32_t now, before;
} door_opening;

// It owns nothing, and is cheap to make.
typedef struct world {
    const cub_scene *scene;
    const door_opening *doors; // one for each of the scene's
} world;

// These take a cell that has a door.
static inline fixed world_door_opening(const world *w, cell c) {
    return w->doors[cell_list_find(&w->scene->doors, c.x, c.y)].now;
}

static inline bool world_door_lets_pass(const world *w, cell c) {
    return world_door_opening(w, c) >= CELL * 4 / 5;
}

// A scene and its moving parts. Every question about space is asked of a world: what a line hits,
// where a body can go, and how far a door is open.
#pragma once

#include "scene/scene.h"

// How far a door is open, from 0 to CELL: after the latest tick, and after the one before it.
typedef struct door_opening {
    int32_t now, before;
} door_opening;

// How far a lift is above its lowest: after the latest tick, and after the one before it.
typedef struct lift_rise {
    int32_t now, before;
} lift_rise;

// It owns nothing, and is cheap to make.
typedef struct world {
    const cub_scene *scene;
    const door_opening *doors; // one for each of the scene's
    const lift_rise *lifts;    // likewise
} world;

// A body can pass a door that is at least this far open.
enum { DOOR_PASSABLE_OPENING = CELL * 4 / 5 };

// These take a cell that has a door.
static inline fixed world_door_opening(const world *w, cell c) {
    return w->doors[cell_list_find(&w->scene->doors, c.x, c.y)].now;
}

static inline bool world_door_lets_pass(const world *w, cell c) {
    return world_door_opening(w, c) >= DOOR_PASSABLE_OPENING;
}

// For a frame between two ticks. `lag` is from 0, the latest tick, to CELL, the tick before it.
static inline fixed world_door_opening_with_lag(const world *w, cell c, fixed lag) {
    const door_opening o = w->doors[cell_list_find(&w->scene->doors, c.x, c.y)];
    return o.now + (o.before - o.now) * lag / CELL;
}

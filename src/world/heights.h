// How high a cell's floor is at the moment, now that lifts move.
#pragma once

#include "world/world.h"

// For a frame between two ticks. `lag` is from 0, the latest tick, to CELL, the tick before it.
static inline fixed world_floor_with_lag(const world *w, cell c, fixed lag) {
    const fixed lowest = scene_heights(w->scene, c).floor;
    if (!tile_is_lift(scene_tile(w->scene, c.x, c.y))) {
        return lowest;
    }
    const lift_rise r = w->lifts[mechanisms_lift_at(&w->scene->mechanisms, c)];
    return lowest + r.now + (r.before - (fixed)r.now) * lag / CELL;
}

static inline fixed world_floor(const world *w, cell c) {
    return world_floor_with_lag(w, c, 0);
}

// HEIGHT_SKY under the sky, unless the scene is flat.
static inline fixed world_ceiling(const world *w, cell c) {
    return scene_heights(w->scene, c).ceiling;
}

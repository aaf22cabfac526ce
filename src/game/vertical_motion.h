// How any body follows the floor: up and down steps, and falling.
#pragma once

#include "world/collision.h"

// Both are for one tick. No scene has a drop that is deep enough for the fastest fall.
enum { GRAVITY = 2000, FASTEST_FALL = CELL };

// The furthest that a body is drawn from its feet, however steep the stairs.
enum { MAX_GLIDE = CELL * 2 / 5 };

typedef struct vertical_motion {
    fixed altitude; // of the feet above height 0
    fixed climb;    // what the altitude gains in a tick
    fixed glide;    // from the feet to where they are drawn
} vertical_motion;

// After a body has moved, puts its feet on `floor` if that is a step up, or a step down from where
// it stood. They move at once, and the glide hides that. Call it once in a tick.
static inline vertical_motion vertical_take_step(vertical_motion m, fixed floor,
                                                 bool was_on_floor) {
    if (floor > m.altitude || (was_on_floor && m.altitude - floor <= STEP_HEIGHT)) {
        m.glide = CLAMP(m.glide + m.altitude - floor, -MAX_GLIDE, MAX_GLIDE);
        m.altitude = floor;
    }
    m.glide = m.glide / 1000 * 875; // an eighth less, and soon nothing
    return m;
}

// One tick of flight for a body of this height. It stops at the floor and at the ceiling.
static inline vertical_motion vertical_fall(vertical_motion m, height_range room, fixed height) {
    const fixed highest = room.ceiling - height;
    const bool hits_head = m.altitude + m.climb > highest;
    m.altitude = MAX(hits_head ? highest : m.altitude + m.climb, room.floor);
    m.climb = m.altitude > room.floor && !hits_head ? MAX(m.climb - GRAVITY, -FASTEST_FALL) : 0;
    return m;
}

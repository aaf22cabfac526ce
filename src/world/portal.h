// The transform from one side of a pair of portals to the other. It is some quarter turns and a
// whole offset, so it is exact.
#pragma once

#include "world/heights.h"
#include "world/vec2.h"

// Takes a point behind the entry's open side to the same point before the exit's.
typedef struct portal_transform {
    int32_t quarter_turns; // clockwise, from 0 to 3
    vec2 offset;           // added after the turn
    fixed rise;            // from the floor before the entry to the floor before the exit
} portal_transform;

// The floors are where a frame with this `lag` shows them.
portal_transform portal_transform_of(const world *w, const portal *entry, fixed lag);

vec2 portal_turn(const portal_transform *t, vec2 direction);

static inline vec2 portal_carry(const portal_transform *t, vec2 point) {
    return vec2_add(portal_turn(t, point), t->offset);
}

// The transform from one side of a pair of portals to the other. It is some quarter turns and a
// whole offset, so it is exact.
#pragma once

#include "world/heights.h"
#include "world/vec2.h"

// Takes a point behind the entry's open side to the same point before the exit's.
typedef struct portal_transform {
    int32_t quarter_turns; // clockwise, from 0 to 3
    vec2 offset;           // added after the turn
    fixed rise;            // from the floor before the entrance to the floor before the exit
} portal_transform;

// The floors are where a frame with this `lag` shows them.
portal_transform portal_transform_of(const world *w, const portal *entrance, fixed lag);

vec2 portal_turn(const portal_transform *t, vec2 direction);

static inline vec2 portal_carry(const portal_transform *t, vec2 from) {
    return vec2_add(portal_turn(t, from), t->offset);
}

// The cell before its open side.
static inline cell portal_front(const portal *p) {
    return cell_beside(p->at, p->open);
}

static inline const portal *portal_exit(const cub_scene *scene, const portal *entrance) {
    return &scene->mechanisms.portals[entrance->other];
}

// NULL unless the cell has a portal that is one of a pair. The cell may be in the map's border.
static inline const portal *portal_at(const cub_scene *scene, cell c) {
    return scene_tile(scene, c.x, c.y)->kind == TILE_PORTAL
               ? mechanisms_portal_at(&scene->mechanisms, c)
               : NULL;
}

// How high its opening is, from the floor before it.
fixed portal_height(const world *w, const portal *entrance);

// As portal_carry, for a point in the entry's cell or on its edge. The result is never on an edge.
vec2 portal_carry_through(const world *w, const portal *entrance, vec2 from);

// As portal_carry, for where a body was in the tick before it went in. The result is in the exit's
// own cell, although a turn would put a point on a cell's edge in the next cell.
vec2 portal_carry_behind(const world *w, const portal *entrance, vec2 from);

// The transform that does `first` and then `second`.
portal_transform portal_compose(const portal_transform *first, const portal_transform *second);

#include "world/portal.h"

#include "base/macros.h"

// Quarter turns clockwise from north.
static const int32_t compass[FACE_COUNT] = {
    [FACE_NORTH] = 0, [FACE_EAST] = 1, [FACE_SOUTH] = 2, [FACE_WEST] = 3};

vec2 portal_turn(const portal_transform *t, vec2 direction) {
    for (int32_t i = 0; i < t->quarter_turns; i++) {
        direction = (vec2){-direction.y, direction.x};
    }
    return direction;
}

// The entry's own cell becomes the cell before the exit.
portal_transform portal_transform_of(const world *w, const portal *entrance, fixed lag) {
    const portal *exit = &w->scene->mechanisms.portals[entrance->other];
    const cell before_entry = cell_beside(entrance->at, entrance->open);
    const cell before_exit = cell_beside(exit->at, exit->open);
    const int32_t inwards = compass[entrance->open] + 2;
    portal_transform t = {
        .quarter_turns = (compass[exit->open] - inwards + 8) % 4,
        .rise =
            world_floor_with_lag(w, before_exit, lag) - world_floor_with_lag(w, before_entry, lag),
    };
    t.offset = vec2_subtract(vec2_cell_center(before_exit),
                             portal_turn(&t, vec2_cell_center(entrance->at)));
    return t;
}

static fixed headroom_before(const world *w, const portal *p) {
    return world_ceiling(w, portal_front(p)) - world_floor(w, portal_front(p));
}

fixed portal_height(const world *w, const portal *entrance) {
    const fixed here = headroom_before(w, entrance);
    const fixed there = headroom_before(w, portal_exit(w->scene, entrance));
    return MIN(MIN(here, there), OPENING_HEIGHT);
}

vec2 portal_carry_through(const world *w, const portal *entrance, vec2 from) {
    const portal_transform t = portal_transform_of(w, entrance, 0);
    const vec2 p = portal_carry(&t, from);
    const vec2 center = vec2_cell_center(portal_front(portal_exit(w->scene, entrance)));
    const fixed most = CELL / 2 - 1;
    return (vec2){CLAMP(p.x, center.x - most, center.x + most),
                  CLAMP(p.y, center.y - most, center.y + most)};
}

vec2 portal_carry_behind(const world *w, const portal *entrance, vec2 from) {
    const portal_transform t = portal_transform_of(w, entrance, 0);
    const vec2 p = portal_carry(&t, from);
    const vec2 center = vec2_cell_center(portal_exit(w->scene, entrance)->at);
    return (vec2){CLAMP(p.x, center.x - CELL / 2, center.x + CELL / 2 - 1),
                  CLAMP(p.y, center.y - CELL / 2, center.y + CELL / 2 - 1)};
}

portal_transform portal_compose(const portal_transform *first, const portal_transform *second) {
    return (portal_transform){(first->quarter_turns + second->quarter_turns) % 4,
                              portal_carry(second, first->offset), first->rise + second->rise};
}

#include "world/portal.h"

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
portal_transform portal_transform_of(const world *w, const portal *entry, fixed lag) {
    const portal *exit = &w->scene->mechanisms.portals[entry->other];
    const cell before_entry = cell_beside(entry->at, entry->open);
    const cell before_exit = cell_beside(exit->at, exit->open);
    const int32_t inwards = compass[entry->open] + 2;
    portal_transform t = {
        .quarter_turns = (compass[exit->open] - inwards + 8) % 4,
        .rise =
            world_floor_with_lag(w, before_exit, lag) - world_floor_with_lag(w, before_entry, lag),
    };
    t.offset =
        vec2_subtract(vec2_cell_center(before_exit), portal_turn(&t, vec2_cell_center(entry->at)));
    return t;
}

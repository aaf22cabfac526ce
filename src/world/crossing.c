#include "world/crossing.h"

bool body_can_cross(const world *w, const collider *body, cell from, cell to, passage who) {
    if (!w->scene->heights) {
        return world_is_passable(w, to, who);
    }
    const neighbour next = world_neighbour(w, from, to);
    return world_is_passable(w, next.cell, who) &&
           range_admits(range_intersect(world_range(w, from), next.range), body);
}

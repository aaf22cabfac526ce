#include "world/footprint.h"

#include <stdlib.h>

#include "world/door_geometry.h"

footprint body_footprint(const world *w, vec2 at) {
    const cell own = vec2_cell(at);
    const vec2 center = vec2_cell_center(own);
    const int32_t east = at.x >= center.x ? 1 : -1;
    const int32_t south = at.y >= center.y ? 1 : -1;
    footprint f = {{{own, world_range(w, own), false}}, 1};
    for (int32_t i = 1; i < 4; i++) {
        const cell c = {own.x + i % 2 * east, own.y + i / 2 * south};
        if (body_overlaps(at, c)) {
            f.cells[f.count++] = world_neighbour(w, own, c);
        }
    }
    return f;
}

// Under a high ceiling, a door has a thin wall above its panel.
static bool is_under_door_lintel(const world *w, vec2 at, const neighbour *n) {
    if (n->is_beyond_portal || n->range.ceiling == HEIGHT_SKY ||
        scene_tile(w->scene, n->cell.x, n->cell.y)->kind != TILE_DOOR) {
        return false;
    }
    const door_geometry door = door_geometry_at(w->scene, n->cell);
    const fixed from_panel = door.runs_east ? at.y - door.center.y : at.x - door.center.x;
    return !door.fills_cell && llabs(from_panel) < BODY_RADIUS;
}

height_range body_range(const world *w, vec2 at) {
    if (!w->scene->heights) {
        return (height_range){0, CELL};
    }
    const footprint f = body_footprint(w, at);
    height_range range = f.cells[0].range;
    for (const neighbour *n = f.cells; n < f.cells + f.count; n++) {
        if (tile_is_obstacle(scene_tile(w->scene, n->cell.x, n->cell.y))) {
            return (height_range){f.cells[0].range.floor, f.cells[0].range.floor};
        }
        range = range_intersect(range, n->range);
        if (is_under_door_lintel(w, at, n)) {
            range.ceiling = MIN(range.ceiling, n->range.floor + OPENING_HEIGHT);
        }
    }
    return range;
}

#include "world/door_geometry.h"

#include "base/macros.h"

door_geometry door_geometry_at(const cub_scene *scene, cell c) {
    const tile *t = scene_tile(scene, c.x, c.y);
    return (door_geometry){.center = vec2_cell_center(c),
                           .runs_east = door_runs_east(&scene->grid, scene->tiles, c.x, c.y),
                           .fills_cell = t->secret,
                           .motion = t->door.opens};
}

bool door_panel_covers(const door_geometry *door, fixed opening, vec2 point) {
    const vec2 offset = vec2_subtract(point, door->center);
    const fixed along = CELL / 2 + (door->runs_east ? offset.x : offset.y); // from west or north
    switch (door->motion) {
    case DOOR_SLIDES:
        return along <= CELL - opening && opening < CELL;
    case DOOR_RISES:
        return opening <= CELL / 2;
    default:
        return (2 * along <= CELL - opening || 2 * along >= CELL + opening) && opening < CELL;
    }
}

vec2 door_nearest_point(const door_geometry *door, vec2 from) {
    const fixed half_x = door->fills_cell || door->runs_east ? CELL / 2 : 0;
    const fixed half_y = door->fills_cell || !door->runs_east ? CELL / 2 : 0;
    return (vec2){CLAMP(from.x, door->center.x - half_x, door->center.x + half_x),
                  CLAMP(from.y, door->center.y - half_y, door->center.y + half_y)};
}

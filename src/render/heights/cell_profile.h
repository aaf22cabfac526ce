// A cell's profile is its heights at this moment, in one form for every kind of cell:
//
//         over       open, unless `top` is HEIGHT_SKY
//   top     ------
//         lintel     solid
//   ceiling ------
//         room       open; a wall has none
//   floor   ------
//         riser      solid, unless `floor` is HEIGHT_VOID
#pragma once

#include <string.h>

#include "world/heights.h"
#include "world/view.h"

enum { HEIGHT_VOID = -HEIGHT_SKY };

static inline bool profile_has_room(cell_heights p) {
    return p.floor < p.ceiling;
}

static inline cell_heights profile_of_wall(int32_t top) {
    return (cell_heights){top, top, top};
}

static inline int32_t view_floor(const view *v, cell c) {
    const world w = view_world(v);
    return (int32_t)world_floor_with_lag(&w, c, v->lag);
}

// `t` is the cell's tile. The cell may be in the border round the map.
static inline cell_heights cell_profile(const view *v, const tile *t, cell c) {
    cell_heights h = v->scene->heights[grid_index(&v->scene->grid, c.x, c.y)];
    if (!tile_is_walkable(t)) {
        return profile_of_wall(t->kind == TILE_VOID ? HEIGHT_VOID : h.top);
    }
    if (tile_is_lift(t)) {
        h.floor = view_floor(v, c);
    } else if (t->secret && view_opening(v, c.x, c.y) == 0 &&
               !cell_equals(c, view_camera_cell(v))) {
        return profile_of_wall(h.top < HEIGHT_SKY ? h.top : h.floor + OPENING_HEIGHT);
    }
    return h;
}

// Whether two cells are the same now and always. They are given by their indices in the grid.
static inline bool cells_are_alike(const cub_scene *scene, ptrdiff_t a, ptrdiff_t b) {
    const tile *t = &scene->tiles[scene->grid.cells[a]];
    return scene->grid.cells[a] == scene->grid.cells[b] &&
           memcmp(&scene->heights[a], &scene->heights[b], sizeof *scene->heights) == 0 &&
           (t->kind == TILE_FLOOR
                ? !tile_is_lift(t)
                : t->kind == TILE_WALL || t->kind == TILE_VOID || t->kind == TILE_WINDOW);
}

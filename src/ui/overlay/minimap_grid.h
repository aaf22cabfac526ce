// Where the minimap's cells are on the screen, and which of them it shows as walls.
#pragma once

#include "ui/draw/paint.h"
#include "world/view.h"

enum { MINIMAP_DARK_COLOR = 0x0B0F17 };

// A cell is an integer number of pixels, so the map slides without shimmering.
typedef struct minimap {
    clipped_canvas target;
    const view *view;
    int32_t cell;               // in pixels
    int32_t middle_x, middle_y; // the player is at this pixel's top left corner
    int32_t origin_x, origin_y; // the top left pixel of the cell (0, 0)
    rect shown;                 // in cells
} minimap;

static inline rect minimap_square(const minimap *map, int32_t x, int32_t y) {
    return (rect){map->origin_x + x * map->cell, map->origin_y + y * map->cell, map->cell,
                  map->cell};
}

// The strip of a square that lies along one of its sides.
static inline rect minimap_edge(rect square, face side, int32_t thickness) {
    const int32_t rest = square.width - thickness;
    return side == FACE_NORTH || side == FACE_SOUTH
               ? (rect){square.x, square.y + (side == FACE_SOUTH) * rest, square.width, thickness}
               : (rect){square.x + (side == FACE_EAST) * rest, square.y, thickness, square.height};
}

// A secret door must not be revealed, even by the edges of the walls beside it.
static inline bool minimap_looks_solid(const view *v, int32_t x, int32_t y) {
    const tile *t = scene_tile(v->scene, x, y);
    return tile_is_wall(t) || (t->kind == TILE_DOOR && t->secret && !view_opening(v, x, y));
}

static inline bool minimap_looks_walkable(const view *v, int32_t x, int32_t y) {
    return tile_is_walkable(scene_tile(v->scene, x, y)) && !minimap_looks_solid(v, x, y);
}

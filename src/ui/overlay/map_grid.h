// Where a map's cells are on the screen, and which of them it shows as walls.
#pragma once

#include "ui/draw/paint.h"
#include "world/map_knowledge.h"
#include "world/view.h"

enum { MAP_DARK_COLOR = 0x0B0F17 };

// A cell is an integer number of pixels, so the map slides without shimmering.
typedef struct map_grid {
    clipped_canvas target;
    const view *view;
    const map_knowledge *known;
    int32_t cell;               // in pixels
    int32_t player_x, player_y; // the player is at this pixel's top left corner
    int32_t origin_x, origin_y; // the top left pixel of the cell (0, 0)
    rect shown;                 // in cells
} map_grid;

static inline rect map_square(const map_grid *map, int32_t x, int32_t y) {
    return (rect){map->origin_x + x * map->cell, map->origin_y + y * map->cell, map->cell,
                  map->cell};
}

// The strip of a square that lies along one of its sides.
static inline rect map_edge(rect square, face side, int32_t thickness) {
    const int32_t rest = square.width - thickness;
    return side == FACE_NORTH || side == FACE_SOUTH
               ? (rect){square.x, square.y + (side == FACE_SOUTH) * rest, square.width, thickness}
               : (rect){square.x + (side == FACE_EAST) * rest, square.y, thickness, square.height};
}

static inline bool map_shows(const map_grid *map, int32_t x, int32_t y) {
    return !map->known->seen || seen_has(map->known->seen, &map->view->scene->grid, (cell){x, y});
}

// A secret door must not be revealed, even by the edges of the walls beside it.
static inline bool map_looks_solid(const map_grid *map, int32_t x, int32_t y) {
    const view *v = map->view;
    const tile *t = scene_tile(v->scene, x, y);
    return tile_is_wall(t) || (t->kind == TILE_DOOR && t->secret && !view_opening(v, x, y));
}

static inline bool map_looks_walkable(const map_grid *map, int32_t x, int32_t y) {
    return tile_is_walkable(scene_tile(map->view->scene, x, y)) && !map_looks_solid(map, x, y) &&
           map_shows(map, x, y);
}

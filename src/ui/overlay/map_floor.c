#include "ui/overlay/map_floor.h"

#include "base/macros.h"
#include "world/heights.h"

enum {
    FLOOR_COLOR = 0x273246,
    FLOOR_OTHER_COLOR = 0x2B374D,
    HIGH_COLOR = 0x6FA58C, // green, so that no height looks like a wall
    HARMFUL_COLOR = 0xD8402A,
    LEDGE_COLOR = 0xCDEBD9,
};
enum { FLOOR_OPACITY = 208, HARMFUL_OPACITY = 176, STEP_OPACITY = 72, SHADOW_OPACITY = 128 };
enum { FRONTIER_LAYERS = 3, FRONTIER_OPACITY = 56 };
enum { HALF_TINT_HEIGHT = 2 * CELL };

static fixed floor_height(const map_grid *map, cell c) {
    const world w = view_world(map->view);
    return world_floor_with_lag(&w, c, map->view->lag);
}

// The tint grows ever more slowly, so that both a step and a tower show.
static uint32_t floor_color(cell c, fixed height) {
    const uint32_t low = (c.x + c.y) % 2 ? FLOOR_OTHER_COLOR : FLOOR_COLOR;
    const uint32_t weight = (uint32_t)(256 * height / (height + HALF_TINT_HEIGHT));
    return paint_darken(low, 256 - weight) + paint_darken(HIGH_COLOR, weight);
}

// A step that a body walks up is only a faint line.
static void draw_ledges(const map_grid *map, cell c, fixed height) {
    const rect square = map_square(map, c.x, c.y);
    const int32_t line = MAX(map->cell / 10, 1);
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        if (!map_looks_walkable(map, next.x, next.y)) {
            continue;
        }
        const fixed drop = height - floor_height(map, next);
        if (drop > 0) {
            paint_fill(&map->target, map_edge(square, side, line),
                       paint_premultiply(LEDGE_COLOR, drop > STEP_HEIGHT ? 255 : STEP_OPACITY));
        } else if (-drop > STEP_HEIGHT) {
            paint_fill(&map->target, map_edge(square, side, MAX(map->cell / 5, 1)),
                       paint_premultiply(MAP_DARK_COLOR, SHADOW_OPACITY));
        }
    }
}

// Where a floor goes on unseen it fades out, which shows what is left to explore.
static void draw_frontier(const map_grid *map, cell c, uint32_t color) {
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        if (map_shows(map, next.x, next.y) ||
            !tile_is_walkable(scene_tile(map->view->scene, next.x, next.y))) {
            continue;
        }
        for (int32_t layers = 1; layers <= FRONTIER_LAYERS; layers++) {
            paint_fill(&map->target,
                       map_edge(map_square(map, next.x, next.y), face_opposite(side),
                                map->cell * layers / (FRONTIER_LAYERS + 1)),
                       paint_premultiply(color, FRONTIER_OPACITY));
        }
    }
}

void map_draw_floor(const map_grid *map, int32_t x, int32_t y) {
    if (!map_looks_walkable(map, x, y)) {
        return;
    }
    const cell c = {x, y};
    const tile *t = scene_tile(map->view->scene, x, y);
    const rect square = map_square(map, x, y);
    const bool has_heights = map->view->scene->heights;
    const fixed height = has_heights ? floor_height(map, c) : 0;
    paint_fill(&map->target, square, paint_premultiply(floor_color(c, height), FLOOR_OPACITY));
    if (t->kind == TILE_FLOOR && t->platform.damage > 0) {
        paint_fill(&map->target, square, paint_premultiply(HARMFUL_COLOR, HARMFUL_OPACITY));
    }
    if (map->known->seen && !tile_has_panel(t)) {
        draw_frontier(map, c, floor_color(c, height));
    }
    if (has_heights && map->cell > 2) {
        draw_ledges(map, c, height);
    }
}

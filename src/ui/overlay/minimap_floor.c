#include "ui/overlay/minimap_floor.h"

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
enum { HALF_TINT_HEIGHT = 2 * CELL };

static fixed floor_height(const minimap *map, cell c) {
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
static void draw_ledges(const minimap *map, cell c, fixed height) {
    const rect square = minimap_square(map, c.x, c.y);
    const int32_t line = MAX(map->cell / 10, 1);
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        if (!minimap_looks_walkable(map->view, next.x, next.y)) {
            continue;
        }
        const fixed drop = height - floor_height(map, next);
        if (drop > 0) {
            paint_fill(&map->target, minimap_edge(square, side, line),
                       paint_premultiply(LEDGE_COLOR, drop > STEP_HEIGHT ? 255 : STEP_OPACITY));
        } else if (-drop > STEP_HEIGHT) {
            paint_fill(&map->target, minimap_edge(square, side, MAX(map->cell / 5, 1)),
                       paint_premultiply(MINIMAP_DARK_COLOR, SHADOW_OPACITY));
        }
    }
}

void minimap_draw_floor(const minimap *map, int32_t x, int32_t y) {
    if (!minimap_looks_walkable(map->view, x, y)) {
        return;
    }
    const cell c = {x, y};
    const tile *t = scene_tile(map->view->scene, x, y);
    const rect square = minimap_square(map, x, y);
    const bool has_heights = map->view->scene->heights;
    const fixed height = has_heights ? floor_height(map, c) : 0;
    paint_fill(&map->target, square, paint_premultiply(floor_color(c, height), FLOOR_OPACITY));
    if (t->kind == TILE_FLOOR && t->platform.damage > 0) {
        paint_fill(&map->target, square, paint_premultiply(HARMFUL_COLOR, HARMFUL_OPACITY));
    }
    if (has_heights && map->cell > 2) {
        draw_ledges(map, c, height);
    }
}

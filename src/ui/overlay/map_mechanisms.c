#include "ui/overlay/map_mechanisms.h"

#include "base/macros.h"
#include "ui/draw/pair_color.h"

enum {
    SWITCH_OFF_COLOR = 0xFF5A4A,
    SWITCH_ON_COLOR = 0x7CFF6B,
    MIRROR_COLOR = 0xE4FBFF,
    LIFT_COLOR = 0xFFD84A,
};

// A lamp in a dark frame.
static void draw_switch(const map_grid *map, cell c) {
    const cell_list *switches = &map->view->scene->mechanisms.switches;
    const bool is_on = map->view->switches[cell_list_find(switches, c.x, c.y)];
    const rect frame = rect_inset(map_square(map, c.x, c.y), map->cell / 6);
    paint_fill(&map->target, frame, MAP_DARK_COLOR);
    paint_fill(&map->target, rect_inset(frame, (map->cell + 2) / 8),
               is_on ? SWITCH_ON_COLOR : SWITCH_OFF_COLOR);
}

// A thick, bright line along each side that can be seen.
static void draw_mirror(const map_grid *map, cell c) {
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        if (map_looks_walkable(map, next.x, next.y)) {
            paint_fill(&map->target, map_edge(map_square(map, c.x, c.y), side, (map->cell + 2) / 3),
                       MIRROR_COLOR);
        }
    }
}

// A coloured frame round a recess, which is open where the portal is.
static void draw_portal(const map_grid *map, const portal *p, uint32_t color) {
    const rect square = map_square(map, p->at.x, p->at.y);
    const int32_t line = (map->cell + 3) / 4;
    const cell towards = cell_beside((cell){0, 0}, p->open);
    rect recess = rect_inset(square, line);
    paint_fill(&map->target, square, color);
    paint_fill(&map->target, recess, MAP_DARK_COLOR);
    recess.x += towards.x * line;
    recess.y += towards.y * line;
    paint_fill(&map->target, recess, MAP_DARK_COLOR);
}

// A triangle that fills the width of `r`, with its tip at the top or at the bottom.
static void draw_triangle(const map_grid *map, rect r, bool points_up, uint32_t color) {
    for (int32_t row = 0; row < r.height; row++) {
        const int32_t inset = r.width * row / (2 * r.height);
        const int32_t y = points_up ? r.y + r.height - 1 - row : r.y + row;
        paint_fill(&map->target, (rect){r.x + inset, y, r.width - 2 * inset, 1}, color);
    }
}

// One triangle above another, `gap` pixels from the middle of the cell.
static void draw_triangles(const map_grid *map, rect r, int32_t gap, uint32_t color) {
    const int32_t half = (r.height + 1) / 2 - gap;
    draw_triangle(map, (rect){r.x, r.y, r.width, half}, true, color);
    draw_triangle(map, (rect){r.x, r.y + r.height - half, r.width, half}, false, color);
}

void map_draw_mechanism(const map_grid *map, int32_t x, int32_t y) {
    const cub_scene *scene = map->view->scene;
    const tile *t = scene_tile(scene, x, y);
    const cell c = {x, y};
    const rect square = map_square(map, x, y);
    const portal *p = t->kind == TILE_PORTAL ? mechanisms_portal_at(&scene->mechanisms, c) : NULL;
    if (p) {
        draw_portal(map, p, pair_color(scene->tiles, &t->pair));
    } else if (t->kind == TILE_SWITCH) {
        draw_switch(map, c);
    } else if (t->mirror) {
        draw_mirror(map, c);
    } else if (tile_is_teleporter(t)) { // a diamond
        draw_triangles(map, rect_inset(square, map->cell / 12), 0,
                       pair_color(scene->tiles, &t->pair));
    } else if (tile_is_lift(t)) { // arrows up and down
        draw_triangles(map, rect_inset(square, map->cell / 6), map->cell > 5, LIFT_COLOR);
    }
}

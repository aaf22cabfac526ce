#include "ui/overlay/minimap.h"

#include "base/macros.h"
#include "ui/overlay/key_color.h"
#include "ui/overlay/layout.h"
#include "ui/overlay/lettering.h"
#include "ui/overlay/sight.h"

enum {
    FLOOR_COLOR = 0x273246,
    FLOOR_OTHER_COLOR = 0x2B374D,
    WALL_COLOR = 0x5D6B85,
    WALL_EDGE_COLOR = 0xB4C1D8,
    SMALL_WALL_COLOR = 0x8593AC, // where there is no room for an edge
    DOOR_COLOR = 0xFF9F43,
    SPRITE_COLOR = 0x6FD3B0,
    EXIT_COLOR = 0x7CFF6B,
    SIGHT_COLOR = 0xFFE9A8,
    ARROW_COLOR = 0xFFFFFF,
    ARROW_EDGE_COLOR = 0x0B0F17,
};
enum { FLOOR_OPACITY = 208, SIGHT_OPACITY = 150, TRACK_OPACITY = 72 };
enum { BORDER = 2 }; // dots: the plate's rim, and a dark line that parts it from the walls

static const int32_t cells_across[MINIMAP_ZOOMS] = {60, 30, 19, 12, 7};

// A cell is a whole number of pixels, so the map slides without shimmering.
typedef struct chart {
    clipped_canvas clipped_canvas;
    const view *view;
    int32_t cell;               // in pixels
    int32_t middle_x, middle_y; // the player is at this pixel's top left corner
    int32_t origin_x, origin_y; // and so is the cell (0, 0) at this one's
    rect shown;                 // in cells
} chart;

static chart chart_in(const clipped_canvas *e, rect window, const view *v, int32_t zoom) {
    chart c = {.clipped_canvas = clipped_canvas_within(e, window), .view = v};
    c.cell = MAX(window.width / cells_across[zoom], 1);
    c.middle_x = window.x + window.width / 2;
    c.middle_y = window.y + window.height / 2;
    c.origin_x = c.middle_x - (int32_t)((v->camera.x * c.cell + CELL / 2) / CELL);
    c.origin_y = c.middle_y - (int32_t)((v->camera.y * c.cell + CELL / 2) / CELL);
    const int32_t across = window.width / c.cell + 2;
    const rect near = {(window.x - c.origin_x) / c.cell, (window.y - c.origin_y) / c.cell, across,
                       across};
    c.shown = rect_overlap(near, (rect){0, 0, v->scene->grid.width, v->scene->grid.height});
    return c;
}

static rect chart_square(const chart *c, int32_t x, int32_t y) {
    return (rect){c->origin_x + x * c->cell, c->origin_y + y * c->cell, c->cell, c->cell};
}

// ---- Cells --------------------------------------------------------------------------------------

// A secret door must not give itself away, even by the edges of the walls beside it.
static bool looks_solid(const view *v, int32_t x, int32_t y) {
    const tile *t = scene_tile(v->scene, x, y);
    return t->kind == TILE_WALL || (t->kind == TILE_DOOR && t->secret && !view_opening(v, x, y));
}

static bool looks_walkable(const view *v, int32_t x, int32_t y) {
    return tile_is_walkable(scene_tile(v->scene, x, y)) && !looks_solid(v, x, y);
}

static void draw_floor(const chart *c, int32_t x, int32_t y) {
    if (looks_walkable(c->view, x, y)) {
        const uint32_t color = (x + y) % 2 ? FLOOR_OTHER_COLOR : FLOOR_COLOR;
        paint_fill(&c->clipped_canvas, chart_square(c, x, y), paint_tint(color, FLOOR_OPACITY));
    }
}

// A bright line runs along each side, and round each corner, that has floor beyond it.
static void draw_wall(const chart *c, int32_t x, int32_t y) {
    const rect r = chart_square(c, x, y);
    const int32_t line = (c->cell + 6) / 12;
    paint_fill(&c->clipped_canvas, r, line > 0 ? WALL_COLOR : SMALL_WALL_COLOR);
    const int32_t starts[] = {0, 0, c->cell - line};
    const int32_t lengths[] = {line, c->cell, line};
    for (int32_t i = 0; i < 9 && line > 0; i++) {
        const int32_t u = i % 3;
        const int32_t v = i / 3;
        if (looks_walkable(c->view, x + u - 1, y + v - 1)) {
            paint_fill(&c->clipped_canvas,
                       (rect){r.x + starts[u], r.y + starts[v], lengths[u], lengths[v]},
                       WALL_EDGE_COLOR);
        }
    }
}

// A stretch of the line across the middle of a door's square.
static rect door_part(rect square, bool runs_east, int32_t from, int32_t length) {
    const int32_t inset = square.width * 3 / 8;
    const int32_t thickness = square.width - 2 * inset;
    return runs_east ? (rect){square.x + from, square.y + inset, length, thickness}
                     : (rect){square.x + inset, square.y + from, thickness, length};
}

// The panel moves as it does in the world, and leaves a faint track. One that rises fades.
static void draw_door(const chart *c, int32_t x, int32_t y, const tile *t) {
    const cub_scene *scene = c->view->scene;
    const bool runs_east = door_runs_east(&scene->grid, scene->tiles, x, y);
    const rect r = chart_square(c, x, y);
    const fixed shut = CELL - view_opening(c->view, x, y);
    const int32_t length = (int32_t)(shut * c->cell / CELL);
    const uint32_t color = tile_is_locked(t) ? key_color(&t->door.key) : DOOR_COLOR;
    const rect track = door_part(r, runs_east, 0, c->cell);
    paint_fill(&c->clipped_canvas, track, paint_tint(color, TRACK_OPACITY));
    if (tile_is_locked(t) &&
        shut == CELL) { // a lock, to tell an orange key's door from a plain one
        paint_fill(&c->clipped_canvas, rect_inset(r, c->cell / 5), color);
    }
    if (t->door.opens == DOOR_RISES) {
        paint_fill(&c->clipped_canvas, track, paint_tint(color, (uint32_t)(shut * 255 / CELL)));
        return;
    }
    const int32_t far = t->door.opens == DOOR_SPLITS ? length / 2 : 0;
    paint_fill(&c->clipped_canvas, door_part(r, runs_east, 0, length - far), color);
    paint_fill(&c->clipped_canvas, door_part(r, runs_east, c->cell - far, far), color);
}

// A square with its corners cut off.
static void draw_obstacle(const chart *c, int32_t x, int32_t y) {
    const rect r = rect_inset(chart_square(c, x, y), c->cell / 4);
    const int32_t cut = r.width / 4;
    paint_fill(&c->clipped_canvas, (rect){r.x + cut, r.y, r.width - 2 * cut, r.height},
               SPRITE_COLOR);
    paint_fill(&c->clipped_canvas, (rect){r.x, r.y + cut, r.width, r.height - 2 * cut},
               SPRITE_COLOR);
}

// A bright ring round a dot.
static void draw_exit(const chart *c, int32_t x, int32_t y) {
    const rect r = chart_square(c, x, y);
    const int32_t line = (c->cell + 3) / 7;
    paint_fill(&c->clipped_canvas, r, EXIT_COLOR);
    paint_fill(&c->clipped_canvas, rect_inset(r, line), ARROW_EDGE_COLOR);
    paint_fill(&c->clipped_canvas, rect_inset(r, 2 * line), EXIT_COLOR);
}

static void draw_fixture(const chart *c, int32_t x, int32_t y) {
    const tile *t = scene_tile(c->view->scene, x, y);
    if (looks_solid(c->view, x, y)) {
        draw_wall(c, x, y);
    } else if (t->kind == TILE_DOOR) {
        draw_door(c, x, y, t);
    } else if (t->kind == TILE_EXIT) {
        draw_exit(c, x, y);
    } else if (t->kind == TILE_SPRITE && t->solid) {
        draw_obstacle(c, x, y);
    }
}

static void draw_cells(const chart *c, void (*draw)(const chart *c, int32_t x, int32_t y)) {
    for (int32_t y = c->shown.y; y < c->shown.y + c->shown.height; y++) {
        for (int32_t x = c->shown.x; x < c->shown.x + c->shown.width; x++) {
            draw(c, x, y);
        }
    }
}

// ---- The player ---------------------------------------------------------------------------------

// From the edge `middle` to the centre of a pixel.
static float offset_of(int32_t pixel, int32_t middle) {
    return (float)(pixel - middle) + 0.5F;
}

static void shade_pixel(const chart *c, int32_t x, int32_t y, uint32_t color, float opacity) {
    if (opacity >= 1) {
        paint_pixel(canvas_at(c->clipped_canvas.canvas, x, y),
                    paint_tint(color, (uint32_t)MIN(opacity, 255)));
    }
}

static void draw_sight(const chart *c, const sight *s) {
    const float pixels = (float)c->cell;
    const float pixel = 1 / pixels;
    const rect box = {
        c->middle_x + (int32_t)(s->west * pixels), c->middle_y + (int32_t)(s->north * pixels),
        (int32_t)((s->east - s->west) * pixels), (int32_t)((s->south - s->north) * pixels)};
    const rect r =
        rect_overlap(rect_inset(box, -2), c->clipped_canvas.clip); // 2 makes up for the rounding
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        for (int32_t x = r.x; x < r.x + r.width; x++) {
            const float seen = sight_at(s, offset_of(x, c->middle_x) * pixel,
                                        offset_of(y, c->middle_y) * pixel, pixel);
            shade_pixel(c, x, y, SIGHT_COLOR, seen * SIGHT_OPACITY);
        }
    }
}

// How far a point is inside an arrowhead whose tip is `size` ahead of its middle. Each half has an
// outer edge and a notched tail, and each pair of factors is one edge's unit normal.
static float arrow_depth(float ahead, float side, float size) {
    const float out = side < 0 ? -side : side;
    const float flank = 0.39F * (size - ahead) - 0.92F * out;
    const float tail = 0.87F * (ahead + 0.4F * size) + 0.5F * out;
    return MIN(flank, tail);
}

static void draw_arrow(const chart *c, const sight *s, int32_t scale) {
    const float size = 2.4F * (float)scale + 1.6F;
    const float outline = 0.4F * (float)scale + 0.4F;
    const rect around = rect_inset((rect){c->middle_x, c->middle_y, 0, 0}, -2 * (int32_t)size);
    const rect r = rect_overlap(around, c->clipped_canvas.clip);
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        for (int32_t x = r.x; x < r.x + r.width; x++) {
            const float east = offset_of(x, c->middle_x);
            const float south = offset_of(y, c->middle_y);
            const float depth = arrow_depth(east * s->forward_x + south * s->forward_y,
                                            south * s->forward_x - east * s->forward_y, size);
            shade_pixel(c, x, y, ARROW_EDGE_COLOR, (depth + outline + 0.5F) * 255);
            shade_pixel(c, x, y, ARROW_COLOR, (depth + 0.5F) * 255);
        }
    }
}

rect minimap_plate(rect frame) {
    const int32_t scale = lettering_scale(frame);
    const rect room = rect_inset(frame, OVERLAY_MARGIN * scale);
    const int32_t side = MIN(frame.width, frame.height) * 3 / 10 + 2 * BORDER * scale;
    return (rect){room.x + room.width - side, room.y, side, side};
}

void minimap_draw(const clipped_canvas *e, const view *v, float spread, int32_t zoom) {
    const int32_t scale = lettering_scale(e->clip);
    const rect plate = minimap_plate(e->clip);
    const rect window = rect_inset(plate, BORDER * scale);
    paint_plate(e, plate, scale);

    const chart c = chart_in(e, window, v, zoom);
    sight s;
    sight_cast(&s, v, spread, 0.6F * (float)window.width / (float)c.cell);
    draw_cells(&c, draw_floor);
    draw_sight(&c, &s);
    draw_cells(&c, draw_fixture);
    draw_arrow(&c, &s, scale);
}

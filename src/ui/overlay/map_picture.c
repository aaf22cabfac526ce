#include "ui/overlay/map_picture.h"

#include "base/macros.h"
#include "ui/draw/door_key_color.h"
#include "ui/hud/icons.h"
#include "ui/overlay/map_floor.h"
#include "ui/overlay/map_mechanisms.h"
#include "ui/overlay/view_cone.h"

enum {
    WALL_COLOR = 0x5D6B85,
    WALL_EDGE_COLOR = 0xB4C1D8,
    SMALL_WALL_COLOR = 0x8593AC, // where there is no room for an edge
    DOOR_COLOR = 0xFF9F43,
    WINDOW_COLOR = 0x7FD4FF,
    SPRITE_COLOR = 0x6FD3B0,
    EXIT_COLOR = 0x7CFF6B,
    VIEW_CONE_COLOR = 0xFFE9A8,
    ARROW_COLOR = 0xFFFFFF,
};
enum { VIEW_CONE_OPACITY = 150, TRACK_OPACITY = 72 };

static int32_t pixels_to(fixed coordinate, int32_t cell_pixels) {
    return (int32_t)((coordinate * cell_pixels + CELL / 2) / CELL);
}

map_grid map_picture_place(const clipped_canvas *target, rect window, const view *v,
                           const map_knowledge *known, int32_t cell_pixels, vec2 middle) {
    map_grid map = {clipped_canvas_within(target, window), v, known, .cell = cell_pixels};
    map.origin_x = window.x + window.width / 2 - pixels_to(middle.x, map.cell);
    map.origin_y = window.y + window.height / 2 - pixels_to(middle.y, map.cell);
    map.player_x = map.origin_x + pixels_to(v->camera.x, map.cell);
    map.player_y = map.origin_y + pixels_to(v->camera.y, map.cell);
    const rect near = {(window.x - map.origin_x) / map.cell, (window.y - map.origin_y) / map.cell,
                       window.width / map.cell + 2, window.height / map.cell + 2};
    const cell_box b = known->bounds;
    map.shown = rect_overlap(
        near, (rect){b.first.x, b.first.y, b.last.x - b.first.x + 1, b.last.y - b.first.y + 1});
    return map;
}

// ---- Cells --------------------------------------------------------------------------------------

// A bright line runs along each side, and round each corner, that has floor beyond it.
static void draw_wall(const map_grid *map, int32_t x, int32_t y) {
    const rect r = map_square(map, x, y);
    const int32_t line = (map->cell + 6) / 12;
    paint_fill(&map->target, r, line > 0 ? WALL_COLOR : SMALL_WALL_COLOR);
    const int32_t starts[] = {0, 0, map->cell - line};
    const int32_t lengths[] = {line, map->cell, line};
    for (int32_t i = 0; i < 9 && line > 0; i++) {
        const int32_t u = i % 3;
        const int32_t v = i / 3;
        if (map_looks_walkable(map, x + u - 1, y + v - 1)) {
            paint_fill(&map->target,
                       (rect){r.x + starts[u], r.y + starts[v], lengths[u], lengths[v]},
                       WALL_EDGE_COLOR);
        }
    }
}

// A part of the line across the middle of a door's square.
static rect door_part(rect square, bool runs_east, int32_t from, int32_t length) {
    const int32_t inset = square.width * 3 / 8;
    const int32_t thickness = square.width - 2 * inset;
    return runs_east ? (rect){square.x + from, square.y + inset, length, thickness}
                     : (rect){square.x + inset, square.y + from, thickness, length};
}

// The panel moves as it does in the world, and leaves a faint track. One that rises fades.
static void draw_door(const map_grid *map, int32_t x, int32_t y, const tile *t) {
    const cub_scene *scene = map->view->scene;
    const bool runs_east = door_runs_east(&scene->grid, scene->tiles, x, y);
    const rect r = map_square(map, x, y);
    const fixed shut = CELL - view_opening(map->view, x, y);
    const int32_t length = (int32_t)(shut * map->cell / CELL);
    const uint32_t color = tile_is_locked(t) ? door_key_color(&t->door.key) : DOOR_COLOR;
    const rect track = door_part(r, runs_east, 0, map->cell);
    paint_fill(&map->target, track, paint_premultiply(color, TRACK_OPACITY));
    if (tile_is_locked(t) &&
        shut == CELL) { // a lock, to tell an orange key's door from a plain one
        paint_fill(&map->target, rect_inset(r, map->cell / 5), color);
    }
    if (t->door.opens == DOOR_RISES) {
        paint_fill(&map->target, track, paint_premultiply(color, (uint32_t)(shut * 255 / CELL)));
        return;
    }
    const int32_t far = t->door.opens == DOOR_SPLITS ? length / 2 : 0;
    paint_fill(&map->target, door_part(r, runs_east, 0, length - far), color);
    paint_fill(&map->target, door_part(r, runs_east, map->cell - far, far), color);
}

// A pale blue line where its panel is.
static void draw_window(const map_grid *map, int32_t x, int32_t y) {
    const cub_scene *scene = map->view->scene;
    const rect r = map_square(map, x, y);
    const int32_t thickness = (map->cell + 5) / 6;
    paint_fill(&map->target,
               door_runs_east(&scene->grid, scene->tiles, x, y)
                   ? rect_centered(r, r.width, thickness)
                   : rect_centered(r, thickness, r.height),
               WINDOW_COLOR);
}

// A square with its corners cut off.
static void draw_obstacle(const map_grid *map, int32_t x, int32_t y) {
    const rect r = rect_inset(map_square(map, x, y), map->cell / 4);
    const int32_t cut = r.width / 4;
    paint_fill(&map->target, (rect){r.x + cut, r.y, r.width - 2 * cut, r.height}, SPRITE_COLOR);
    paint_fill(&map->target, (rect){r.x, r.y + cut, r.width, r.height - 2 * cut}, SPRITE_COLOR);
}

// A bright ring round a dot.
static void draw_exit(const map_grid *map, int32_t x, int32_t y) {
    const rect r = map_square(map, x, y);
    const int32_t line = (map->cell + 3) / 7;
    paint_fill(&map->target, r, EXIT_COLOR);
    paint_fill(&map->target, rect_inset(r, line), MAP_DARK_COLOR);
    paint_fill(&map->target, rect_inset(r, 2 * line), EXIT_COLOR);
}

static void draw_contents(const map_grid *map, int32_t x, int32_t y) {
    const tile *t = scene_tile(map->view->scene, x, y);
    if (map_looks_solid(map, x, y)) {
        draw_wall(map, x, y);
    } else if (t->kind == TILE_DOOR) {
        draw_door(map, x, y, t);
    } else if (t->kind == TILE_WINDOW) {
        draw_window(map, x, y);
    } else if (t->kind == TILE_EXIT) {
        draw_exit(map, x, y);
    } else if (t->kind == TILE_SPRITE && t->solid) {
        draw_obstacle(map, x, y);
    }
    map_draw_mechanism(map, x, y);
}

// It is never smaller than its small icon, and so may reach into other cells.
static void draw_key(const map_grid *map, int32_t x, int32_t y) {
    const label *key = map->known->key_at(map->known->owner, (cell){x, y});
    if (!key) {
        return;
    }
    const int32_t room = map->cell * 4 / 3;
    const int32_t side = room < ICON_SIDE ? SMALL_ICON_SIDE : ICON_SIDE;
    const int32_t dot = MAX(room / side, 1);
    const rect r = rect_centered(map_square(map, x, y), side * dot, side * dot);
    (side == ICON_SIDE ? icon_draw : small_icon_draw)(&map->target, r.x, r.y, dot, ICON_KEY,
                                                      paint_lighten(door_key_color(key), 48));
}

static void draw_cells(const map_grid *map,
                       void (*draw)(const map_grid *map, int32_t x, int32_t y)) {
    for (int32_t y = map->shown.y; y < map->shown.y + map->shown.height; y++) {
        for (int32_t x = map->shown.x; x < map->shown.x + map->shown.width; x++) {
            if (map_shows(map, x, y)) {
                draw(map, x, y);
            }
        }
    }
}

// ---- The player ---------------------------------------------------------------------------------

// From the edge `middle` to the centre of a pixel.
static float offset_of(int32_t pixel, int32_t middle) {
    return (float)(pixel - middle) + 0.5F;
}

static void shade_pixel(const map_grid *map, int32_t x, int32_t y, uint32_t color, float opacity) {
    if (opacity >= 1) {
        paint_pixel(canvas_at(map->target.canvas, x, y),
                    paint_premultiply(color, (uint32_t)MIN(opacity, 255)));
    }
}

static void draw_view_cone(const map_grid *map, const view_cone *cone) {
    const float pixels = (float)map->cell;
    const float pixel = 1 / pixels;
    const rect box = {map->player_x + (int32_t)(cone->west * pixels),
                      map->player_y + (int32_t)(cone->north * pixels),
                      (int32_t)((cone->east - cone->west) * pixels),
                      (int32_t)((cone->south - cone->north) * pixels)};
    const rect r =
        rect_overlap(rect_inset(box, -2), map->target.clip); // 2 makes up for the rounding
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        for (int32_t x = r.x; x < r.x + r.width; x++) {
            const float seen = view_cone_brightness(cone, offset_of(x, map->player_x) * pixel,
                                                    offset_of(y, map->player_y) * pixel, pixel);
            shade_pixel(map, x, y, VIEW_CONE_COLOR, seen * VIEW_CONE_OPACITY);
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

static void draw_arrow(const map_grid *map, const view_cone *cone, int32_t scale) {
    const float size = 2.4F * (float)scale + 1.6F;
    const float outline = 0.4F * (float)scale + 0.4F;
    const rect around = rect_inset((rect){map->player_x, map->player_y, 0, 0}, -2 * (int32_t)size);
    const rect r = rect_overlap(around, map->target.clip);
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        for (int32_t x = r.x; x < r.x + r.width; x++) {
            const float east = offset_of(x, map->player_x);
            const float south = offset_of(y, map->player_y);
            const float depth = arrow_depth(east * cone->forward_x + south * cone->forward_y,
                                            south * cone->forward_x - east * cone->forward_y, size);
            shade_pixel(map, x, y, MAP_DARK_COLOR, (depth + outline + 0.5F) * 255);
            shade_pixel(map, x, y, ARROW_COLOR, (depth + 0.5F) * 255);
        }
    }
}

void map_picture_draw(const map_grid *map, float tan_half_fov, float cone_range, int32_t scale) {
    view_cone cone;
    view_cone_cast(&cone, map->view, tan_half_fov, cone_range);
    draw_cells(map, map_draw_floor);
    draw_view_cone(map, &cone);
    draw_cells(map, draw_contents);
    if (map->known->key_at) {
        draw_cells(map, draw_key);
    }
    draw_arrow(map, &cone, scale);
}

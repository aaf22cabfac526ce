#include "ui/overlay/full_map.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/draw/door_key_color.h"
#include "ui/hud/level_stats.h"
#include "ui/overlay/map_picture.h"
#include "ui/overlay/minimap.h"
#include "ui/text/paragraph.h"

enum { SMALLEST_CELL = 2 }; // pixels
enum { FEWEST_ROWS = 16, CONE_RANGE = 5, MAX_KEYS = 8 };
// In dots.
enum { MARGIN = 6, STAT_GAP = 14, LEAST_SIDE_FOR_TEXT = 120 };

static const int32_t zoom_quarters[MINIMAP_ZOOMS] = {2, 3, 4, 7, 12};

// ---- Above and below the map
// ----------------------------------------------------------------------

// These two take their rows from `*area`.
static void draw_heading(const clipped_canvas *target, rect *area, int32_t dot, const view *v) {
    char number[sizeof "LEVEL 4294967295  "] = "";
    if (v->hud.inventory) {
        snprintf(number, sizeof number, "LEVEL %" PRIu32 "  ", v->hud.level);
    }
    const span title = span_of(v->scene->title);
    const int32_t number_width = text_line_width(span_of(number), dot);
    const int32_t room = area->width - number_width;
    const int32_t scale = text_line_width(title, 2 * dot) <= room / 2 ? 2 * dot : dot;
    const int32_t x = area->x + MAX(room - text_line_width(title, scale), 0) / 2;
    const int32_t baseline = area->y + (FONT_CAPITAL + 1) * scale;
    text_line_draw(target, x, baseline - FONT_CAPITAL * dot, span_of(number),
                   text_style_of(dot, ACCENT_COLOR));
    paragraph_draw_within(target, x + number_width, baseline - FONT_CAPITAL * scale, title,
                          room / scale, text_style_of(scale, TEXT_COLOR));
    const int32_t height = FONT_LINE * scale;
    stat_rule_draw(target, (rect){area->x, area->y + height, area->width, 0}, dot);
    area->y += height + STAT_RULE_HEIGHT * dot;
    area->height -= height + STAT_RULE_HEIGHT * dot;
}

static int32_t tally_width(const stat_row rows[LEVEL_STAT_ROWS], int32_t keys) {
    int32_t width = keys > 0 ? keys * ICON_SIDE : -STAT_GAP;
    for (size_t i = 0; i < LEVEL_STAT_ROWS; i++) {
        width += stat_row_width(&rows[i]) + STAT_GAP;
    }
    return width;
}

// The player's latest keys follow it. A narrow frame leaves out the names, and then all of it.
static void draw_tally(const clipped_canvas *target, rect *area, int32_t dot, const tally *t,
                       const label_set *keys) {
    const int32_t key_count = (int32_t)MIN(keys->count, MAX_KEYS);
    stat_row rows[LEVEL_STAT_ROWS];
    level_stats_rows(t, rows);
    const bool has_names = tally_width(rows, key_count) * dot <= area->width;
    for (size_t i = 0; i < LEVEL_STAT_ROWS && !has_names; i++) {
        rows[i].name = "";
    }
    const int32_t width = tally_width(rows, key_count) * dot;
    if (width > area->width) {
        return;
    }
    area->height -= (STAT_RULE_HEIGHT + STAT_ROW_HEIGHT) * dot;
    stat_rule_draw(target, (rect){area->x, area->y + area->height, area->width, 0}, dot);
    rect r = {area->x + (area->width - width) / 2,
              area->y + area->height + (STAT_RULE_HEIGHT + 1) * dot, 0, 0};
    for (size_t i = 0; i < LEVEL_STAT_ROWS; i++, r.x += r.width + STAT_GAP * dot) {
        r.width = stat_row_width(&rows[i]) * dot;
        stat_row_draw(target, r, dot, &rows[i]);
    }
    const label *shown = keys->items + keys->count - key_count;
    for (int32_t i = 0; i < key_count; i++, r.x += ICON_SIDE * dot) {
        icon_draw(target, r.x, r.y, dot, ICON_KEY, door_key_color(&shown[i]));
    }
}

// ---- The map ------------------------------------------------------------------------------------

// There is half a cell to spare on each side.
static int32_t fitting_cell(rect window, cell_box b) {
    const int32_t across = window.width / (b.last.x - b.first.x + 2);
    const int32_t down = window.height / MAX(b.last.y - b.first.y + 2, FEWEST_ROWS);
    return MAX(MIN(across, down), SMALLEST_CELL);
}

// Along one axis: the middle of the cells if they all fit, and else as near to the player as
// leaves no empty room.
static fixed middle_of(fixed camera, int32_t first, int32_t last, int32_t pixels,
                       int32_t cell_pixels) {
    const fixed half = (fixed)pixels * CELL / cell_pixels / 2;
    const fixed least = (fixed)first * CELL - CELL / 2 + half;
    const fixed most = (fixed)(last + 1) * CELL + CELL / 2 - half;
    return least >= most ? (least + most) / 2 : CLAMP(camera, least, most);
}

rect full_map_draw(const clipped_canvas *target, layout *taken, const view *v,
                   const map_knowledge *known, float tan_half_fov, int32_t zoom) {
    const int32_t dot = text_line_scale(target->clip);
    paint_fill(target, target->clip, MAP_DARK_COLOR);
    rect window = target->clip;
    if (MIN(window.width, window.height) >= LEAST_SIDE_FOR_TEXT * dot) {
        window = rect_inset(window, MARGIN * dot);
        draw_heading(target, &window, dot, v);
        if (v->hud.inventory) {
            draw_tally(target, &window, dot, &known->tally, &v->hud.inventory->keys);
        }
    }
    const rect f = target->clip;
    const int32_t bottom = window.y + window.height;
    layout_claim(taken, (rect){f.x, f.y, f.width, window.y - f.y});
    layout_claim(taken, (rect){f.x, bottom, f.width, f.y + f.height - bottom});
    const cell_box b = known->bounds;
    const int32_t zoomed = fitting_cell(window, b) * zoom_quarters[zoom] / 4;
    const int32_t pixels = MAX(zoomed, SMALLEST_CELL);
    const vec2 middle = {middle_of(v->camera.x, b.first.x, b.last.x, window.width, pixels),
                         middle_of(v->camera.y, b.first.y, b.last.y, window.height, pixels)};
    const map_grid map = map_picture_place(target, window, v, known, pixels, middle);
    map_picture_draw(&map, tan_half_fov, CONE_RANGE, CLAMP(pixels / 5, dot + 1, 3 * dot));
    return window;
}

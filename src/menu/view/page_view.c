#include "menu/view/page_view.h"

#include "base/macros.h"
#include "menu/model/item_text.h"
#include "menu/model/pages.h"
#include "menu/view/footer.h"
#include "menu/view/rows.h"
#include "menu/view/widgets.h"
#include "ui/text/lettering.h"
#include "ui/text/prose.h"

// In dots.
enum { DIVIDER_HEIGHT = 9, MESSAGE_WIDTH = 280, MESSAGE_PADDING = 6 };

enum { MESSAGE_COLOR = 0x241C10 };

// The scene stays clear at the top, and darkens behind the list.
static void draw_title_backdrop(const clipped_canvas *target, const page_geometry *g) {
    enum { CLEAR = 24, DARK = 176 };
    const int32_t from = g->list.y - g->frame.height / 4;
    const int32_t length = MAX(g->frame.height / 3, 1);
    for (int32_t y = 0; y < g->frame.height; y += g->dot) {
        const int32_t opacity = CLEAR + (DARK - CLEAR) * CLAMP(y - from, 0, length) / length;
        paint_fill(target, (rect){0, y, g->frame.width, g->dot},
                   paint_premultiply(MENU_SHADE, (uint32_t)opacity));
    }
}

// It keeps below `top`, and is left out if a long message has left it no room.
static void draw_name(const clipped_canvas *target, const page_geometry *g, int32_t top,
                      const char *name) {
    const int32_t divider = (DIVIDER_HEIGHT + 4) * g->dot;
    const int32_t room = g->heading.y + g->heading.height - top;
    const rect area = {g->heading.x, top + room / 10, g->heading.width, room * 8 / 10 - divider};
    if (area.height < FONT_LINE * g->dot) {
        return;
    }
    const rect used = lettering_draw(target, area, span_of(name), 6 * g->dot);
    const int32_t width = MAX(used.width * 3 / 4, g->list.width / 2);
    divider_draw(target, (rect){(g->frame.width - width) / 2, used.y + used.height, width, divider},
                 g->dot);
}

// As the HUD's box, with a gold bracket in each corner.
static void draw_panel(const clipped_canvas *target, rect panel, int32_t dot) {
    const int32_t arm = 7 * dot;
    const rect r = rect_inset(panel, 2 * dot);
    paint_fill(target, rect_inset(panel, dot), paint_premultiply(MENU_SHADE, 100));
    paint_box(target, panel, dot);
    for (int32_t i = 0; i < 4; i++) {
        const bool is_right = i % 2;
        const bool is_low = i / 2;
        const int32_t x = r.x + is_right * (r.width - dot);
        const int32_t y = r.y + is_low * (r.height - dot);
        const texel gold = paint_darken(ACCENT_COLOR, 200);
        paint_fill(target, (rect){x - is_right * (arm - dot), y, arm, dot}, gold);
        paint_fill(target, (rect){x, y - is_low * (arm - dot), dot, arm}, gold);
    }
}

static void draw_heading(const clipped_canvas *target, const page_geometry *g, const char *words) {
    const rect h = g->heading;
    const int32_t divider = DIVIDER_HEIGHT * g->dot;
    lettering_draw(target, (rect){h.x, h.y - 2 * g->dot, h.width, h.height - divider + 4 * g->dot},
                   span_of(words), 2 * g->dot);
    divider_draw(target, (rect){h.x, h.y + h.height - divider, h.width, divider}, g->dot);
}

static void draw_list(const clipped_canvas *target, const cub_menu *m, const game_facts *game,
                      const page_geometry *g) {
    const clipped_canvas within = clipped_canvas_within(target, g->list);
    for (const menu_item *item = m->items; item < m->items + m->item_count; item++) {
        if (rect_overlap(geometry_row(g, item), g->list).height > 0) {
            row_draw_item(&within, m, game, g, item);
        }
    }
    if (g->max_scroll > 0) {
        paint_fill(target, g->scrollbar, paint_premultiply(MENU_STEEL, 70));
        paint_fill(target, geometry_thumb(g), paint_darken(ACCENT_COLOR, 200));
    }
}

static void draw_help(const clipped_canvas *target, const page_geometry *g, const char *words) {
    const prose help = {span_of(words), g->help.width, text_style_of(g->small, DIM_TEXT_COLOR),
                        .is_centered = true};
    ribbon_draw(target,
                (rect){g->help.x, g->help.y + 2 * g->dot, g->help.width, MAX(g->dot / 2, 1)},
                g->dot, MENU_STEEL, 160);
    if (prose_height(&help) + 6 * g->dot <= g->help.height) {
        prose_draw(target, g->help.x, g->help.y + 7 * g->dot, &help);
    }
}

// It takes the place of a panel's heading, and so hides nothing that can be chosen unless it is
// long. On the title it is at the top. Returns the y beneath it.
static int32_t draw_message(const clipped_canvas *target, const page_geometry *g,
                            const char *words) {
    const int32_t padding = MESSAGE_PADDING * g->dot;
    const bool has_panel = g->panel.width > 0;
    const int32_t widest = MIN(MESSAGE_WIDTH * g->dot, g->frame.width - padding);
    const int32_t wanted = text_line_width(span_of(words), g->small) + 2 * padding;
    const int32_t width = MAX(MIN(wanted, widest), has_panel ? g->heading.width : 0);
    const prose message = {span_of(words), width - 2 * padding, text_style_of(g->small, TEXT_COLOR),
                           .is_centered = true};
    const int32_t height = prose_height(&message) - (FONT_HEIGHT - FONT_CAPITAL) * g->small;
    const rect box = {(g->frame.width - width) / 2, has_panel ? g->heading.y : padding, width,
                      MAX(height + 2 * padding, has_panel ? g->heading.height - 3 * g->dot : 0)};
    paint_fill(target, rect_inset(box, -g->dot), MENU_SHADE);
    paint_fill(target, box, ACCENT_COLOR);
    paint_fill(target, rect_inset(box, g->dot), MESSAGE_COLOR);
    prose_draw(target, box.x + padding, box.y + (box.height - height) / 2, &message);
    return box.y + box.height;
}

static void draw_title_page(const clipped_canvas *target, const cub_menu *m, const game_facts *game,
                            const page_geometry *g) {
    draw_title_backdrop(target, g);
    draw_list(target, m, game, g);
    const int32_t top = m->message[0] ? draw_message(target, g, m->message) : g->heading.y;
    draw_name(target, g, top, pages_heading(m, game));
}

static void draw_panel_page(const clipped_canvas *target, const cub_menu *m, const game_facts *game,
                            const page_geometry *g) {
    paint_fill(target, g->frame, paint_premultiply(MENU_SHADE, 104));
    draw_panel(target, g->panel, g->dot);
    draw_list(target, m, game, g);
    if (g->help.height > 0) {
        draw_help(target, g, item_text_of(m, game, selected_item(m)).help);
    }
    if (m->message[0]) {
        draw_message(target, g, m->message);
    } else {
        draw_heading(target, g, pages_heading(m, game));
    }
}

void page_view_draw(const clipped_canvas *target, cub_menu *m, const game_facts *game) {
    const page_geometry g = geometry_of_page(m, game);
    if (top_page_id(m) == PAGE_TITLE) {
        draw_title_page(target, m, game, &g);
    } else {
        draw_panel_page(target, m, game, &g);
    }
    footer_draw(target, m, &g);
}

#include "menu/view/rows.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "image/caller_image.h"
#include "menu/model/item_text.h"
#include "menu/model/rebind.h"
#include "menu/model/sliders.h"
#include "menu/view/widgets.h"
#include "ui/hud/icons.h"
#include "ui/text/lettering.h"
#include "ui/text/paragraph.h"
#include "ui/text/prose.h"

enum { DISABLED_COLOR = 0x6B7488, FAINT_TEXT_COLOR = 0x808CA2, TRACK_COLOR = 0x2A3346 };

typedef struct row {
    const clipped_canvas *target;
    const cub_menu *menu;
    const page_geometry *page;
    const menu_item *item;
    item_text text;
    rect whole, inside;
    int32_t dot, small;
    bool is_selected;
    text_style label_style;
} row;

static void put_text(const row *r, rect at, const char *words, text_style style) {
    span rest = span_of(words);
    paragraph_draw_within(r->target, at.x, at.y, span_take_field(&rest, '\n'),
                          at.width / style.scale, style);
}

// Returns the part of the row that the words take.
static rect put_centered(const row *r, int32_t y, const char *words, text_style style) {
    const int32_t width = MIN(text_line_width(span_of(words), style.scale), r->inside.width);
    const rect at = {r->inside.x + (r->inside.width - width) / 2, y, width,
                     FONT_CAPITAL * style.scale};
    put_text(r, at, words, style);
    return at;
}

static void put_label(const row *r, int32_t right) {
    put_text(r, (rect){r->inside.x, text_top_in(r->whole, r->dot), right - r->inside.x, 0},
             r->item->label, r->label_style);
}

static int32_t right_of(rect r) {
    return r.x + r.width;
}

static void draw_highlight(const row *r) {
    paint_fill(r->target, r->whole, paint_premultiply(ACCENT_COLOR, 38));
    paint_fill(r->target, (rect){r->whole.x, r->whole.y, r->dot, r->whole.height}, ACCENT_COLOR);
}

static void draw_centered(const row *r) {
    const bool is_on_title = top_page_id(r->menu) == PAGE_TITLE;
    const int32_t detail = r->text.detail[0] ? (FONT_HEIGHT + 1) * r->small : 0;
    const rect w = r->whole;
    if (r->is_selected) {
        const int32_t edge = MAX(r->dot / 2, 1);
        ribbon_draw(r->target, w, r->dot, MENU_SHADE, is_on_title ? 170 : 0);
        ribbon_draw(r->target, w, r->dot, ACCENT_COLOR, 44);
        ribbon_draw(r->target, (rect){w.x, w.y, w.width, edge}, r->dot, ACCENT_COLOR, 150);
        ribbon_draw(r->target, (rect){w.x, w.y + w.height - edge, w.width, edge}, r->dot,
                    ACCENT_COLOR, 150);
    }
    const int32_t y = text_top_in((rect){w.x, w.y, w.width, w.height - detail}, r->dot);
    const rect label = put_centered(r, y, r->item->label, r->label_style);
    for (int32_t side = 0; r->is_selected && side < 2; side++) {
        const int32_t room = (SYMBOL_SIDE + 8) * r->dot;
        symbol_draw(r->target,
                    (rect){side ? right_of(label) : label.x - room, y, room, label.height},
                    SYMBOL_DIAMOND, r->dot, ACCENT_COLOR);
    }
    put_centered(r, y + (FONT_HEIGHT + 1) * r->dot, r->text.detail,
                 text_style_of(r->small, r->is_selected ? TEXT_COLOR : DIM_TEXT_COLOR));
}

static void draw_link(const row *r) {
    const int32_t side = SYMBOL_SIDE * r->dot;
    const rect end = {right_of(r->inside) - side, r->whole.y, side, r->whole.height};
    put_label(r, end.x);
    symbol_draw(r->target, end, SYMBOL_CHEVRON, r->dot, r->is_selected ? ACCENT_COLOR : MENU_STEEL);
}

static void draw_value(const row *r) {
    const span value = span_of(r->text.value);
    text_line_draw(r->target, right_of(r->inside) - text_line_width(value, r->dot),
                   text_top_in(r->whole, r->dot), value,
                   text_style_of(r->dot, r->is_selected ? TEXT_COLOR : DIM_TEXT_COLOR));
}

static void draw_slider(const row *r) {
    const setting_id which = (setting_id)r->item->subject;
    const rect area = geometry_slider(r->page, r->whole);
    const rect track = rect_centered(area, area.width, 3 * r->dot);
    const int32_t stop = slider_stop_of(which, setting_get(&r->menu->settings, which));
    const int32_t filled = track.width * stop / slider_last_stop(which);
    const rect knob = {track.x + filled - 3 * r->dot / 2, track.y - 2 * r->dot, 3 * r->dot,
                       7 * r->dot};
    put_label(r, area.x - 2 * r->dot);
    paint_fill(r->target, track, TRACK_COLOR);
    paint_fill(r->target, (rect){track.x, track.y, filled, track.height},
               paint_darken(ACCENT_COLOR, r->is_selected ? 256 : 190));
    paint_fill(r->target, rect_inset(knob, -r->dot), MENU_SHADE);
    paint_fill(r->target, knob, TEXT_COLOR);
    draw_value(r);
}

static void draw_switch(const row *r) {
    const bool is_on = setting_get(&r->menu->settings, (setting_id)r->item->subject) != 0;
    const rect area = geometry_slider(r->page, r->whole);
    const int32_t width = 16 * r->dot;
    const rect track = {right_of(area) - width, text_top_in(area, r->dot), width, 7 * r->dot};
    const rect knob = {is_on ? right_of(track) - track.height : track.x, track.y, track.height,
                       track.height};
    put_label(r, track.x);
    paint_fill(r->target, track,
               is_on ? paint_darken(ACCENT_COLOR, r->is_selected ? 256 : 190) : TRACK_COLOR);
    paint_fill(r->target, knob, is_on ? MENU_SHADE : TRACK_COLOR);
    paint_fill(r->target, rect_inset(knob, r->dot), is_on ? TEXT_COLOR : FAINT_TEXT_COLOR);
    draw_value(r);
}

// Draws the row's buttons if a pointer is in use, and returns where the rest of the row must end.
static int32_t draw_buttons(const row *r) {
    const cub_menu *m = r->menu;
    int32_t right = right_of(r->inside);
    for (row_button which = 0; which < ROW_BUTTON_COUNT; which++) {
        if (m->last_device == DEVICE_MOUSE && item_has_button(m, r->item, which)) {
            const rect button = geometry_button(r->page, r->whole, which);
            const bool is_pointed_at = rect_contains(button, m->pointer_x, m->pointer_y);
            paint_fill(r->target, button, paint_premultiply(ACCENT_COLOR, is_pointed_at ? 64 : 0));
            symbol_draw(r->target, button, which == ROW_ADD ? SYMBOL_PLUS : SYMBOL_CROSS, r->dot,
                        r->is_selected ? TEXT_COLOR : MENU_STEEL);
            right = button.x - r->dot;
        }
    }
    return right;
}

// As many keycaps as fit beside the label, and an ellipsis for any others.
static void draw_binding(const row *r) {
    const control_list shown = rebind_controls_shown(r->menu, (cub_action)r->item->subject);
    const int32_t right = draw_buttons(r);
    const int32_t gap = 3 * r->small;
    const int32_t y = text_top_in(r->whole, r->small);
    const int32_t room =
        right - r->inside.x - text_line_width(span_of(r->item->label), r->dot) - 3 * gap;
    size_t count = 0;
    int32_t width = 0;
    for (; count < shown.count; count++) {
        const int32_t wider = width + keycap_width(shown.controls[count], r->small) + gap;
        if (count > 0 && wider > room) {
            break;
        }
        width = wider;
    }
    const char *none = r->text.value[0] ? r->text.value : "—";
    const span rest = span_of(shown.count == 0 ? none : count < shown.count ? "…" : "");
    int32_t x = right - width - (rest.length > 0 ? text_line_width(rest, r->small) : -gap);
    put_label(r, x - gap);
    for (size_t i = 0; i < count; i++) {
        keycap_draw(r->target, x, y, shown.controls[i], r->small);
        x += keycap_width(shown.controls[i], r->small) + gap;
    }
    text_line_draw(r->target, x, y, rest, text_style_of(r->small, FAINT_TEXT_COLOR));
}

static void draw_emblem(const row *r) {
    const int32_t side = ICON_SIDE * r->dot;
    const rect at = {r->inside.x, r->whole.y + (r->whole.height - side) / 2, side, side};
    const uint32_t subject = r->item->subject;
    if (r->item->kind == ITEM_EPISODE) {
        char number[sizeof "4294967295"];
        snprintf(number, sizeof number, "%" PRIu32, subject + 1);
        lettering_draw(r->target, rect_inset(at, -4 * r->dot), span_of(number), 2 * r->dot);
        return;
    }
    const icon which = subject == CUB_DIFFICULTY_EASY   ? ICON_HEART
                       : subject == CUB_DIFFICULTY_HARD ? ICON_SKULL
                                                        : ICON_SHIELD;
    icon_draw(r->target, at.x, at.y, r->dot, which, icon_color(which));
}

static void draw_card(const row *r) {
    const int32_t indent = geometry_card_indent(r->page);
    const text_style lesser = text_style_of(r->small, DIM_TEXT_COLOR);
    rect at = {r->inside.x + indent, r->whole.y + 4 * r->dot, r->inside.width - indent, 0};
    draw_emblem(r);
    put_text(r, at, r->item->label, r->label_style);
    at.y += FONT_LINE * r->dot;
    prose_draw(r->target, at.x, at.y, &(prose){span_of(r->text.detail), at.width, .style = lesser});
}

// `slot` is NULL for the save that is yet to be made.
static void draw_picture(const row *r, rect at, const cub_slot *slot) {
    const rect inner = rect_inset(at, MAX(r->dot / 2, 1));
    paint_fill(r->target, at, r->is_selected ? ACCENT_COLOR : MENU_STEEL);
    paint_fill(r->target, inner, MENU_SHADE);
    if (!slot) {
        symbol_draw(r->target, inner, SYMBOL_PLUS, 2 * r->dot, r->label_style.color);
    } else if (slot->fault) {
        symbol_draw(r->target, inner, SYMBOL_CROSS, 2 * r->dot, MENU_FAULT);
    } else if (caller_image_is_valid(&slot->picture)) {
        picture_draw(r->target, inner, &slot->picture);
    } else {
        symbol_draw(r->target, inner, SYMBOL_DIAMOND, 2 * r->dot, TRACK_COLOR);
    }
}

// Takes the first fields that fit in `width` dots, short of the last. Failing that, it takes words.
static span take_fields(const char **rest, int32_t width) {
    const char *start = *rest;
    span words = span_of(start);
    span taken = paragraph_take_line(&words, width).text;
    *rest = words.start;
    for (const char *end = start; (end = strstr(end, FIELD_SEPARATOR)); end++) {
        if (text_line_width(span_between(start, end), 1) <= width) {
            taken = span_between(start, end);
            *rest = end + strlen(FIELD_SEPARATOR);
        }
    }
    return taken;
}

// Returns the y beneath them.
static int32_t put_fields(const row *r, rect at, const char *fields, uint32_t color) {
    const text_style style = text_style_of(r->small, color);
    if (r->item->kind == ITEM_SLOT && geometry_slot_lines(r->page, r->menu) == 2) {
        text_line_draw(r->target, at.x, at.y, take_fields(&fields, at.width / r->small), style);
        at.y += geometry_slot_line(r->page);
    }
    put_text(r, at, fields, style);
    return at.y + geometry_slot_line(r->page);
}

static void draw_slot(const row *r) {
    const cub_slot *slot = r->item->kind == ITEM_SLOT ? &r->menu->slots[r->item->subject] : NULL;
    const int32_t line = geometry_slot_line(r->page);
    const int32_t height = (FONT_LINE + 1) * r->dot + 2 * line;
    const int32_t width =
        geometry_is_narrow(r->page) ? height : height * CUB_SLOT_WIDTH / CUB_SLOT_HEIGHT;
    draw_picture(r, (rect){r->whole.x + 3 * r->dot, r->whole.y + 2 * r->dot, width, height}, slot);
    const int32_t x = r->whole.x + width + 8 * r->dot;
    const uint32_t color = slot && slot->fault ? MENU_FAULT
                           : r->is_selected    ? ACCENT_COLOR
                                               : TEXT_COLOR;
    rect at = {x, r->whole.y + 4 * r->dot + (slot ? 0 : line / 2), draw_buttons(r) - x, 0};
    put_text(r, at, r->item->label, text_style_of(r->dot, color));
    at.y += (FONT_LINE - 1) * r->dot;
    at.y = put_fields(r, at, r->text.detail, DIM_TEXT_COLOR);
    put_fields(r, at, r->text.origin, FAINT_TEXT_COLOR);
}

// It is less important than the words above it, but must look as if it can be clicked.
static void draw_left_button(const row *r) {
    ribbon_draw(r->target, r->whole, r->dot, r->is_selected ? ACCENT_COLOR : MENU_STEEL, 56);
    put_centered(r, text_top_in(r->whole, r->small), r->item->label,
                 text_style_of(r->small, r->is_selected ? ACCENT_COLOR : DIM_TEXT_COLOR));
}

static void draw_section(const row *r) {
    const int32_t y = r->whole.y + r->whole.height - FONT_HEIGHT * r->small - 2 * r->dot;
    const int32_t used = text_line_width(span_of(r->item->label), r->small) + 4 * r->dot;
    put_text(r, (rect){r->inside.x, y, r->inside.width, 0}, r->item->label,
             text_style_of(r->small, ACCENT_COLOR));
    paint_fill(r->target,
               (rect){r->inside.x + used, y + 3 * r->small, r->inside.width - used, r->small},
               paint_premultiply(ACCENT_COLOR, 60));
}

static void draw_prose(const row *r) {
    const page_id id = top_page_id(r->menu);
    const prose words = {span_of(r->item->label), r->inside.width,
                         text_style_of(r->page->prose, TEXT_COLOR),
                         .is_centered = id != PAGE_JOURNAL && id != PAGE_OPENING};
    prose_draw(r->target, r->inside.x, r->whole.y + 3 * r->dot, &words);
}

typedef void row_painter(const row *r);

static row_painter *painter_of(const cub_menu *m, const menu_item *item) {
    static row_painter *const painters[] = {
        [ITEM_EPISODE] = draw_card,    [ITEM_DIFFICULTY] = draw_card,
        [ITEM_NEW_SAVE] = draw_slot,   [ITEM_LEFT_BUTTON] = draw_left_button,
        [ITEM_SLOT] = draw_slot,       [ITEM_SLIDER] = draw_slider,
        [ITEM_SWITCH] = draw_switch,   [ITEM_BINDING] = draw_binding,
        [ITEM_SECTION] = draw_section, [ITEM_PROSE] = draw_prose,
    };
    if (item->kind == ITEM_LINK && m->depth > 1) {
        return draw_link;
    }
    return painters[item->kind] ? painters[item->kind] : draw_centered;
}

void row_draw_item(const clipped_canvas *target, const cub_menu *m, const game_facts *game,
                   const page_geometry *g, const menu_item *item) {
    const rect whole = geometry_row(g, item);
    const bool is_selected = item == selected_item(m);
    const uint32_t color = is_selected        ? ACCENT_COLOR
                           : item->is_enabled ? TEXT_COLOR
                                              : DISABLED_COLOR;
    const row r = {.target = target,
                   .menu = m,
                   .page = g,
                   .item = item,
                   .text = item_text_of(m, game, item),
                   .whole = whole,
                   .inside = geometry_inside(g, whole),
                   .dot = g->dot,
                   .small = g->small,
                   .is_selected = is_selected,
                   .label_style = text_style_of(g->dot, color)};
    row_painter *const paint = painter_of(m, item);
    if (is_selected && paint != draw_centered && paint != draw_left_button) {
        draw_highlight(&r);
    }
    paint(&r);
}

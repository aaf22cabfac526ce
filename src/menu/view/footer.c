#include "menu/view/footer.h"

#include "base/macros.h"
#include "menu/view/widgets.h"

// In dots of the small text.
enum { CAP_GAP = 3, ENTRY_GAP = 10 };

typedef struct footer_entry {
    cub_control control;
    const char *verb;
} footer_entry;

// From right to left, which is also the order of their importance.
typedef struct footer_entries {
    footer_entry at[5];
    size_t count;
} footer_entries;

static void add(footer_entries *list, const cub_menu *m, cub_control key, cub_control mouse,
                cub_control button, const char *verb) {
    const cub_control control = m->last_device == DEVICE_GAMEPAD ? button
                                : m->last_device == DEVICE_MOUSE ? mouse
                                                                 : key;
    if (control != CUB_NO_CONTROL) {
        list->at[list->count++] = (footer_entry){control, verb};
    }
}

static const char *accept_verb(const cub_menu *m, const menu_item *item) {
    return item->kind == ITEM_BINDING      ? "Rebind"
           : item->kind == ITEM_SWITCH     ? "Change"
           : item->kind == ITEM_NEW_SAVE   ? "Save"
           : item->kind != ITEM_SLOT       ? "Choose"
           : top_page_id(m) == PAGE_SAVE   ? "Replace"
           : m->slots[item->subject].fault ? "Details"
                                           : "Load";
}

static void add_for_item(footer_entries *list, const cub_menu *m, const menu_item *item) {
    if (item->kind == ITEM_SLIDER) {
        add(list, m, KEYCAP_LEFT_RIGHT, CUB_MOUSE_LEFT, KEYCAP_LEFT_RIGHT, "Adjust");
    } else {
        add(list, m, KEY_ENTER, CUB_MOUSE_LEFT, CUB_PAD_A, accept_verb(m, item));
    }
    if (item_has_button(m, item, ROW_REMOVE)) {
        add(list, m, KEY_DELETE, KEYCAP_REMOVE, CUB_PAD_X,
            item->kind == ITEM_SLOT ? "Delete" : "Clear");
    }
    if (item_has_button(m, item, ROW_ADD)) {
        add(list, m, KEY_SPACE, KEYCAP_ADD, CUB_PAD_Y, "Add");
    }
    add(list, m, KEYCAP_UP_DOWN, CUB_NO_CONTROL, KEYCAP_UP_DOWN, "Select");
}

static footer_entries entries_of(const cub_menu *m, const page_geometry *g) {
    footer_entries list = {0};
    const page_id id = top_page_id(m);
    if (is_awaiting_control(m)) {
        add(&list, m, KEY_ESCAPE, KEY_ESCAPE, CUB_PAD_START, "Cancel");
        return list;
    }
    if (id == PAGE_OPENING) {
        add(&list, m, KEY_ENTER, KEY_ENTER, CUB_PAD_A, "Begin");
    } else if (id != PAGE_TITLE) {
        add(&list, m, KEY_ESCAPE, KEY_ESCAPE, CUB_PAD_B, m->depth > 1 ? "Back" : "Resume");
    }
    if (selected_item(m)) {
        add_for_item(&list, m, selected_item(m));
    } else if (g->max_scroll > 0) {
        add(&list, m, KEYCAP_UP_DOWN, CUB_NO_CONTROL, KEYCAP_UP_DOWN, "Scroll");
    }
    return list;
}

static int32_t entry_width(footer_entry e, int32_t scale) {
    return keycap_width(e.control, scale) + CAP_GAP * scale +
           text_line_width(span_of(e.verb), scale);
}

rect footer_back_button(const cub_menu *m, const page_geometry *g) {
    if (top_page_id(m) == PAGE_TITLE) {
        return (rect){0};
    }
    const int32_t width = entry_width(entries_of(m, g).at[0], g->small) + ENTRY_GAP * g->small;
    return (rect){g->footer.width - width, g->footer.y, width, g->footer.height};
}

void footer_draw(const clipped_canvas *target, const cub_menu *m, const page_geometry *g) {
    const int32_t scale = g->small;
    const rect back = footer_back_button(m, g);
    const bool is_pointed_at = rect_contains(back, m->pointer_x, m->pointer_y);
    paint_fill(target, g->footer, paint_premultiply(MENU_SHADE, 200));
    if (m->last_device == DEVICE_MOUSE) {
        paint_fill(target, back, paint_premultiply(ACCENT_COLOR, is_pointed_at ? 96 : 48));
    }
    const footer_entries list = entries_of(m, g);
    const int32_t y = text_top_in(g->footer, scale);
    int32_t x = g->footer.width + ENTRY_GAP / 2 * scale;
    for (size_t i = 0; i < list.count; i++) {
        const footer_entry e = list.at[i];
        x -= entry_width(e, scale) + ENTRY_GAP * scale;
        if (x < 0) {
            break;
        }
        keycap_draw(target, x, y, e.control, scale);
        text_line_draw(
            target, x + keycap_width(e.control, scale) + CAP_GAP * scale, y, span_of(e.verb),
            text_style_of(scale, i == 0 && back.width > 0 ? TEXT_COLOR : DIM_TEXT_COLOR));
    }
}

#include "menu/input/pointer.h"

#include "base/macros.h"
#include "menu/input/choices.h"
#include "menu/model/sliders.h"
#include "menu/view/footer.h"

// In dots. A finger needs more room than a thin bar has.
enum { REACH = 6, GUARD = 2, WHEEL_STEP = 24 };

static bool is_at(const cub_menu *m, rect r) {
    return rect_contains(r, m->pointer_x, m->pointer_y);
}

// Selects the item under the pointer, and returns it. NULL if there is none.
static const menu_item *hover(cub_menu *m, const page_geometry *g) {
    if (is_at(m, m->guard)) {
        return NULL;
    }
    m->guard = (rect){0};
    for (int32_t i = 0; is_at(m, g->list) && i < m->item_count; i++) {
        if (m->items[i].is_enabled && is_at(m, geometry_row(g, &m->items[i]))) {
            top_page(m)->selected = i;
            return &m->items[i];
        }
    }
    if (is_awaiting_control(m)) {
        top_page(m)->selected = NO_ITEM;
    }
    return NULL;
}

static cub_menu_command drag_slider(cub_menu *m, const page_geometry *g, const menu_item *item) {
    const setting_id which = (setting_id)item->subject;
    const rect track = geometry_slider(g, geometry_row(g, item));
    const int32_t width = MAX(track.width, 1);
    const int32_t along = CLAMP(m->pointer_x - track.x, 0, width);
    const int32_t stop = (along * slider_last_stop(which) + width / 2) / width;
    return choice_of_value(m, which, slider_value(which, stop));
}

// The middle of the thumb follows the pointer.
static void drag_scrollbar(cub_menu *m, const page_geometry *g) {
    const int32_t thumb = geometry_thumb(g).height;
    const int32_t travel = MAX(g->scrollbar.height - thumb, 1);
    const int64_t along = CLAMP(m->pointer_y - g->scrollbar.y - thumb / 2, 0, travel);
    top_page(m)->scroll = (int32_t)(along * g->max_scroll / travel);
}

cub_menu_command pointer_moves(cub_menu *m, const game_facts *game, int32_t x, int32_t y,
                               bool is_held) {
    const int32_t down = y - m->pointer_y;
    const bool has_moved = x != m->pointer_x || down != 0;
    m->pointer_x = x;
    m->pointer_y = y;
    m->drag = is_held ? m->drag : DRAG_NONE;
    // A pointer at rest must not undo what the keys select.
    if (!has_moved) {
        return command_of(CUB_MENU_NOTHING);
    }
    m->last_device = DEVICE_MOUSE;
    const page_geometry g = geometry_of_page(m, game);
    const menu_item *item = selected_item(m);
    if (m->drag == DRAG_SLIDER && item && item->kind == ITEM_SLIDER) {
        return drag_slider(m, &g, item);
    }
    if (m->drag == DRAG_SCROLLBAR && g.max_scroll > 0) {
        drag_scrollbar(m, &g);
    } else if (m->drag == DRAG_LIST) {
        top_page(m)->scroll -= down;
    } else {
        hover(m, &g);
    }
    return command_of(CUB_MENU_NOTHING);
}

static cub_menu_command click_item(cub_menu *m, const game_facts *game, const page_geometry *g,
                                   const menu_item *item) {
    const rect row = geometry_row(g, item);
    for (row_button which = 0; which < ROW_BUTTON_COUNT; which++) {
        if (item_has_button(m, item, which) && is_at(m, geometry_button(g, row, which))) {
            return choice_of_button(m, game, item, which);
        }
    }
    if (item->kind == ITEM_SLIDER &&
        is_at(m, rect_inset(geometry_slider(g, row), -REACH * g->dot))) {
        m->drag = DRAG_SLIDER;
        return drag_slider(m, g, item);
    }
    return choice_accept(m, game, item);
}

cub_menu_command pointer_clicks(cub_menu *m, const game_facts *game) {
    const page_geometry g = geometry_of_page(m, game);
    if (is_at(m, footer_back_button(m, &g))) {
        return choice_back(m);
    }
    const menu_item *item = hover(m, &g);
    if (item) {
        const cub_menu_command command = click_item(m, game, &g, item);
        if (m->depth > 0 && (is_asking_about_slot(m) || is_awaiting_control(m) ||
                             top_page_id(m) == PAGE_ASK_RESET)) {
            m->guard = rect_inset((rect){m->pointer_x, m->pointer_y, 1, 1}, -GUARD * g.dot);
        }
        return command;
    }
    if (is_at(m, g.list)) {
        m->drag = DRAG_LIST;
    } else if (g.max_scroll > 0 && is_at(m, rect_inset(g.scrollbar, -REACH * g.dot))) {
        m->drag = DRAG_SCROLLBAR;
        drag_scrollbar(m, &g);
    }
    return command_of(CUB_MENU_NOTHING);
}

void pointer_scrolls(cub_menu *m, const game_facts *game, int direction) {
    const int32_t dot = geometry_of_page(m, game).dot;
    top_page(m)->scroll += direction * WHEEL_STEP * dot;
    const page_geometry scrolled = geometry_of_page(m, game);
    hover(m, &scrolled);
}

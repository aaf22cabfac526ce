// Where everything on the top page is, in pixels. Drawing and the pointer both take it from here.
#pragma once

#include "menu/model/state.h"

// In dots.
enum { ROW_INSET = 5 };

typedef struct page_geometry {
    rect frame;
    int32_t dot;   // the side of a dot of a label or an ornament
    int32_t small; // and of lesser text
    int32_t prose; // and of paragraphs
    rect panel;    // empty on the title, which has none
    rect heading, help, footer;
    rect list;      // the part that shows
    rect scrollbar; // empty if the whole list shows
    int32_t scroll, max_scroll;
} page_geometry;

// Lists the page's items and lays them out in the menu's frame. It keeps the scroll within range.
page_geometry geometry_of_page(cub_menu *m, const game_facts *game);

static inline rect geometry_row(const page_geometry *g, const menu_item *item) {
    return (rect){g->list.x, g->list.y + item->top - g->scroll, g->list.width, item->height};
}

// What is left of a row between its margins.
static inline rect geometry_inside(const page_geometry *g, rect row) {
    return (rect){row.x + ROW_INSET * g->dot, row.y, row.width - 2 * ROW_INSET * g->dot,
                  row.height};
}

rect geometry_thumb(const page_geometry *g);
rect geometry_slider(const page_geometry *g, rect row);

// The small buttons at the end of a row, which let a pointer do what other devices have keys for.
typedef enum row_button { ROW_REMOVE, ROW_ADD, ROW_BUTTON_COUNT } row_button;

bool item_has_button(const cub_menu *m, const menu_item *item, row_button which);
rect geometry_button(const page_geometry *g, rect row, row_button which);

// As on a phone that is held upright.
static inline bool geometry_is_narrow(const page_geometry *g) {
    return g->list.width < 230 * g->dot;
}

// From one line of a slot's lesser text to the next.
int32_t geometry_slot_line(const page_geometry *g);

// How many lines a slot's detail takes, and its origin too.
int32_t geometry_slot_lines(const page_geometry *g, const cub_menu *m);

// Where the text of an episode or a difficulty starts, after its emblem.
int32_t geometry_card_indent(const page_geometry *g);

#include "format/check/leak_path.h"

#include "base/utf8.h"
#include "diag/excerpt.h"

// The most cells that the path may span, and the columns shown on each side of it.
enum { MAX_ROWS = 16, MAX_COLUMNS = 64, SIDE_MARGIN = 4 };

typedef struct box {
    int32_t left, top, right, bottom; // all inclusive
} box;

typedef struct visible_path {
    int32_t hole_x, hole_y;
    box bounds;
    bool is_on_path[2 * MAX_ROWS][2 * MAX_COLUMNS]; // with the hole in the middle
} visible_path;

static void trace(visible_path *w, const rows *all, const grid *g, const flood_fill *s,
                  ptrdiff_t at) {
    const int32_t most_columns = MAX_COLUMNS / (int32_t)all->column_step;
    for (;; at = flood_fill_step_back(s, at)) {
        const int32_t x = (int32_t)(at % g->stride);
        const int32_t y = (int32_t)(at / g->stride);
        const box b = w->bounds;
        const box wider = {MIN(b.left, x), MIN(b.top, y), MAX(b.right, x), MAX(b.bottom, y)};
        if (wider.right - wider.left >= most_columns || wider.bottom - wider.top >= MAX_ROWS) {
            return;
        }
        w->bounds = wider;
        if (flood_fill_mark(s, at) == MARK_PLAYER) {
            return;
        }
        w->is_on_path[y - w->hole_y + MAX_ROWS][x - w->hole_x + MAX_COLUMNS] = true;
    }
}

static bool is_on_path(const visible_path *w, int32_t x, int32_t y) {
    const box b = w->bounds;
    return x >= b.left && x <= b.right && y >= b.top && y <= b.bottom &&
           w->is_on_path[y - w->hole_y + MAX_ROWS][x - w->hole_x + MAX_COLUMNS];
}

// Returns the columns of the terminal that come before the hole's.
static size_t draw_row(text *out, const visible_path *w, const rows *all, box shown, int32_t y) {
    const int32_t step = (int32_t)all->column_step;
    span rest = all->items[y].line.text;
    size_t indent = shown.left > 0 ? excerpt_character(out, span_of("…")) : 0;
    for (int32_t column = 0; rest.length > 0 && column / step <= shown.right; column++) {
        const span character = utf8_take(&rest);
        const int32_t x = column / step;
        const bool is_cell = column % step == (int32_t)all->first_column;
        if (x >= shown.left) {
            const size_t width =
                excerpt_character(out, is_cell && is_on_path(w, x, y) ? span_of("·") : character);
            indent += column < w->hole_x * step + (int32_t)all->first_column ? width : 0;
        }
    }
    text_add(out, span_of(rest.length > 0 ? "…\n" : "\n"));
    return indent;
}

void leak_path_draw(entry *e, const rows *all, const grid *g, const flood_fill *s, ptrdiff_t hole) {
    visible_path w = {.hole_x = (int32_t)(hole % g->stride), .hole_y = (int32_t)(hole / g->stride)};
    w.bounds = (box){w.hole_x, w.hole_y, w.hole_x, w.hole_y};
    trace(&w, all, g, s, hole);

    box shown = {0, MAX(w.bounds.top - 1, 0), g->width, MIN(w.bounds.bottom + 1, g->height - 1)};
    const int32_t room = (MAX_COLUMNS + 2 * SIDE_MARGIN) / (int32_t)all->column_step;
    if (g->width > room) {
        shown.left = CLAMP((w.bounds.left + w.bounds.right - room) / 2, 0, g->width - room);
        shown.right = shown.left + room - 1;
    }
    const uint32_t largest = all->items[shown.bottom].line.number;
    text_cut(&e->above, 0);
    text_cut(&e->caret, 0);
    for (int32_t y = shown.top; y <= shown.bottom; y++) {
        text *out = y <= w.hole_y ? &e->above : &e->below;
        excerpt_margin(out, all->items[y].line.number, largest);
        const size_t indent = draw_row(out, &w, all, shown, y);
        if (y == w.hole_y) {
            excerpt_caret(e, largest, indent, 1);
        }
    }
}

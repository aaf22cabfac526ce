#include "menu/view/geometry.h"

#include "base/macros.h"
#include "menu/model/item_text.h"
#include "menu/model/pages.h"
#include "ui/text/prose.h"

// In dots.
enum {
    MARGIN = 3,
    PADDING = 7,
    HEADING_HEIGHT = 27,
    PLAIN_ROW = 13,
    ROOMY_ROW = 16,
    SCROLLBAR_WIDTH = 3,
    SCROLLBAR_GAP = 3,
    BUTTON_WIDTH = 13,
    VALUE_WIDTH = 32,
    CARD_INDENT = 20,
};

// A list is cut off here, so that no sum of heights can overflow.
enum { MAX_LIST_HEIGHT = 1 << 28 };

// Pages are designed for 320 by 240 dots, or 240 by 320. They make do with less rather than use
// the font at its smallest.
static int32_t dot_for(rect frame) {
    const int32_t longer = MAX(frame.width, frame.height);
    const int32_t shorter = MIN(frame.width, frame.height);
    const int32_t least = longer >= 600 && shorter >= 360 ? 2 : 1;
    return MAX(MIN(longer / 320, shorter / 240), least);
}

// In dots, if the frame has room.
static int32_t panel_width(page_id id) {
    switch (id) {
    case PAGE_IN_GAME:
        return 150;
    case PAGE_TITLE:
    case PAGE_EPISODES:
    case PAGE_REBIND:
    case PAGE_ADD_BINDING:
    case PAGE_ASK_RESET:
        return 210;
    case PAGE_DIFFICULTY:
    case PAGE_GAMEPAD:
        return 250;
    case PAGE_OPENING:
        return 310;
    default:
        return 280;
    }
}

int32_t geometry_card_indent(const page_geometry *g) {
    return CARD_INDENT * g->dot;
}

int32_t geometry_slot_line(const page_geometry *g) {
    return (FONT_HEIGHT + 1) * g->small + g->dot / 2;
}

int32_t geometry_slot_lines(const page_geometry *g, const cub_menu *m) {
    return g->list.width < 240 * g->small && top_page_id(m) != PAGE_LEVELS ? 2 : 1;
}

static int32_t small_prose_height(const page_geometry *g, const char *words, int32_t width) {
    return prose_height(&(prose){span_of(words), width, .style.scale = g->small});
}

static int32_t item_height(const page_geometry *g, const cub_menu *m, const game_facts *game,
                           const menu_item *item, int32_t plain_row) {
    const int32_t width = geometry_inside(g, g->list).width;
    switch (item->kind) {
    case ITEM_CONTINUE:
        return plain_row + (FONT_HEIGHT + 1) * g->small;
    case ITEM_EPISODE:
    case ITEM_DIFFICULTY: {
        const item_text t = item_text_of(m, game, item);
        const int32_t lines = small_prose_height(g, t.detail, width - geometry_card_indent(g));
        return (FONT_LINE + 8) * g->dot + lines;
    }
    case ITEM_NEW_SAVE:
    case ITEM_SLOT: {
        const int32_t lines = item->kind == ITEM_SLOT ? 2 * geometry_slot_lines(g, m) : 2;
        return (FONT_LINE + 5) * g->dot + lines * geometry_slot_line(g);
    }
    case ITEM_SECTION:
        return FONT_HEIGHT * g->small + (item == m->items ? 4 : 8) * g->dot;
    case ITEM_PROSE:
        return prose_height(&(prose){span_of(item->label), width, .style.scale = g->prose}) +
               6 * g->dot;
    default:
        return plain_row;
    }
}

// Returns the height of them all.
static int32_t stack_items(const page_geometry *g, cub_menu *m, const game_facts *game,
                           int32_t plain_row) {
    int32_t top = 0;
    for (menu_item *item = m->items; item < m->items + m->item_count; item++) {
        item->top = top;
        item->height =
            top < MAX_LIST_HEIGHT ? item_height(g, m, game, item, plain_row * g->dot) : 0;
        top += item->height;
    }
    return top;
}

// Rows are as roomy as they can be without scrolling. Sets the list's height and its scrollbar.
static void fit_list(page_geometry *g, cub_menu *m, const game_facts *game, int32_t room) {
    int32_t row = ROOMY_ROW;
    int32_t height = stack_items(g, m, game, row);
    while (height > room && row > PLAIN_ROW) {
        height = stack_items(g, m, game, --row);
    }
    if (height > room) {
        g->list.width -= (SCROLLBAR_WIDTH + SCROLLBAR_GAP) * g->dot;
        height = stack_items(g, m, game, PLAIN_ROW + 1);
    }
    g->list.height = CLAMP(room, 0, height);
    g->max_scroll = height - g->list.height;
}

// The reason why a save is faulty may be of any length. One that would crowd the list gets no room.
static int32_t help_height(const page_geometry *g, const cub_menu *m, const game_facts *game) {
    const bool is_load = top_page_id(m) == PAGE_LOAD;
    int32_t tallest = 0;
    for (int32_t i = 0; (is_load || top_page_id(m) == PAGE_SETTINGS) && i < m->item_count; i++) {
        const char *help = item_text_of(m, game, &m->items[i]).help;
        const int32_t height = small_prose_height(g, help, g->list.width) + 6 * g->dot;
        if (!is_load || (help[0] && height <= g->frame.height / 4)) {
            tallest = MAX(tallest, height);
        }
    }
    return tallest;
}

static void place_panel(page_geometry *g, cub_menu *m, const game_facts *game, rect area) {
    const int32_t padding = PADDING * g->dot;
    const rect inner = g->list;
    const int32_t heading = HEADING_HEIGHT * g->dot;
    const int32_t help = help_height(g, m, game);
    const int32_t around = heading + help + 2 * padding;
    fit_list(g, m, game, area.height - around);
    g->panel = rect_centered(area, inner.width + 2 * padding, around + g->list.height);
    g->heading = (rect){inner.x, g->panel.y + padding, inner.width, heading};
    g->list.y = g->heading.y + heading;
    g->help = (rect){inner.x, g->list.y + g->list.height, inner.width, help};
}

// The list stands near the bottom, and the game's name has the rest.
static void place_title(page_geometry *g, cub_menu *m, const game_facts *game, rect area) {
    fit_list(g, m, game, area.height * 5 / 8);
    const int32_t spare = area.height - g->list.height;
    g->list.y = area.y + spare - spare / (area.height > area.width ? 4 : 16);
    g->heading =
        (rect){area.x + area.width / 24, area.y, area.width - area.width / 12, g->list.y - area.y};
}

// The rows beside the selected one show too, in part, so that a player sees that there are more.
static void reveal_selection(const page_geometry *g, cub_menu *m) {
    menu_page *page = top_page(m);
    const menu_item *item = selected_item(m);
    const int32_t spare = (g->list.height - item->height) / 2;
    const int32_t margin = CLAMP(spare, 0, (PLAIN_ROW + 4) * g->dot);
    page->scroll = MAX(page->scroll, item->top + item->height + margin - g->list.height);
    page->scroll = MIN(page->scroll, item->top - margin);
}

page_geometry geometry_of_page(cub_menu *m, const game_facts *game) {
    pages_list_items(m, game);
    const rect frame = m->frame;
    const int32_t dot = dot_for(frame);
    page_geometry g = {.frame = frame, .dot = dot, .small = dot - dot / 3};
    g.prose = top_page_id(m) == PAGE_OPENING ? dot : g.small;
    const int32_t footer = (FONT_LINE + 2) * g.small + 4 * dot;
    g.footer = (rect){0, frame.height - footer, frame.width, footer};
    const rect area = rect_inset((rect){0, 0, frame.width, g.footer.y}, MARGIN * dot);
    const int32_t width = MIN(panel_width(top_page_id(m)) * dot, area.width) - 2 * PADDING * dot;
    g.list = rect_centered(area, width, 0);
    if (top_page_id(m) == PAGE_TITLE) {
        place_title(&g, m, game, area);
    } else {
        place_panel(&g, m, game, area);
    }
    if (g.max_scroll > 0) {
        g.scrollbar = (rect){g.list.x + g.list.width + SCROLLBAR_GAP * dot, g.list.y,
                             SCROLLBAR_WIDTH * dot, g.list.height};
    }
    if (m->must_reveal && selected_item(m)) {
        reveal_selection(&g, m);
    }
    m->must_reveal = false;
    g.scroll = top_page(m)->scroll = CLAMP(top_page(m)->scroll, 0, g.max_scroll);
    return g;
}

rect geometry_thumb(const page_geometry *g) {
    const rect bar = g->scrollbar;
    const int32_t share =
        (int32_t)((int64_t)bar.height * bar.height / (bar.height + g->max_scroll));
    const int32_t height = MIN(MAX(share, 10 * g->dot), bar.height);
    const int32_t down = (int32_t)((int64_t)(bar.height - height) * g->scroll / g->max_scroll);
    return (rect){bar.x, bar.y + down, bar.width, height};
}

rect geometry_slider(const page_geometry *g, rect row) {
    const rect in = geometry_inside(g, row);
    const int32_t width = in.width * (geometry_is_narrow(g) ? 5 : 7) / 18;
    return (rect){in.x + in.width - VALUE_WIDTH * g->dot - width, in.y, width, in.height};
}

bool item_has_button(const cub_menu *m, const menu_item *item, row_button which) {
    return item->kind == ITEM_BINDING || (which == ROW_REMOVE && item->kind == ITEM_SLOT &&
                                          item->is_enabled && top_page_id(m) != PAGE_LEVELS);
}

rect geometry_button(const page_geometry *g, rect row, row_button which) {
    const int32_t width = BUTTON_WIDTH * g->dot;
    return (rect){row.x + row.width - ((int32_t)which + 1) * width, row.y, width, row.height};
}

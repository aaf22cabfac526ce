#include "menu/input/presses.h"

#include "base/macros.h"
#include "menu/input/choices.h"
#include "menu/input/pointer.h"
#include "menu/model/sliders.h"
#include "settings/bindings.h"
#include "ui/text/prose.h"

typedef enum intent {
    INTENT_NONE,
    INTENT_LINE, // these five have a direction
    INTENT_PAGE,
    INTENT_END,
    INTENT_ADJUST,
    INTENT_WHEEL,
    INTENT_ACCEPT,
    INTENT_ADD, // on an item that has nothing to add to, it accepts
    INTENT_REMOVE,
    INTENT_BACK,
    INTENT_CLOSE,
    INTENT_CLICK,
} intent;

static const struct meaning {
    uint8_t intent;
    int8_t direction;
} meanings[CUB_CONTROL_LIMIT] = {
    [KEY_UP] = {INTENT_LINE, -1},
    [KEY_DOWN] = {INTENT_LINE, 1},
    [KEY_LEFT] = {INTENT_ADJUST, -1},
    [KEY_RIGHT] = {INTENT_ADJUST, 1},
    [KEY_LETTER('W')] = {INTENT_LINE, -1},
    [KEY_LETTER('S')] = {INTENT_LINE, 1},
    [KEY_LETTER('A')] = {INTENT_ADJUST, -1},
    [KEY_LETTER('D')] = {INTENT_ADJUST, 1},
    [KEY_PAGE_UP] = {INTENT_PAGE, -1},
    [KEY_PAGE_DOWN] = {INTENT_PAGE, 1},
    [KEY_HOME] = {INTENT_END, -1},
    [KEY_END] = {INTENT_END, 1},
    [KEY_ENTER] = {INTENT_ACCEPT, 0},
    [KEY_KEYPAD_ENTER] = {INTENT_ACCEPT, 0},
    [KEY_SPACE] = {INTENT_ADD, 0},
    [KEY_DELETE] = {INTENT_REMOVE, 0},
    [KEY_BACKSPACE] = {INTENT_REMOVE, 0}, // which is what a Mac labels "delete"
    [KEY_ESCAPE] = {INTENT_BACK, 0},

    [CUB_MOUSE_LEFT] = {INTENT_CLICK, 0},
    [CUB_MOUSE_RIGHT] = {INTENT_BACK, 0},
    [CUB_MOUSE_BACK] = {INTENT_BACK, 0},
    [CUB_WHEEL_UP] = {INTENT_WHEEL, -1},
    [CUB_WHEEL_DOWN] = {INTENT_WHEEL, 1},

    [CUB_PAD_UP] = {INTENT_LINE, -1},
    [CUB_PAD_DOWN] = {INTENT_LINE, 1},
    [CUB_PAD_LEFT] = {INTENT_ADJUST, -1},
    [CUB_PAD_RIGHT] = {INTENT_ADJUST, 1},
    [CUB_PAD_LEFT_BUMPER] = {INTENT_PAGE, -1},
    [CUB_PAD_RIGHT_BUMPER] = {INTENT_PAGE, 1},
    [CUB_PAD_A] = {INTENT_ACCEPT, 0},
    [CUB_PAD_B] = {INTENT_BACK, 0},
    [CUB_PAD_X] = {INTENT_REMOVE, 0},
    [CUB_PAD_Y] = {INTENT_ADD, 0},
    [CUB_PAD_START] = {INTENT_CLOSE, 0},
};

// Moves at least `distance` pixels, or as far as there are items. Only a single step wraps round.
static void move_selection(cub_menu *m, int direction, int32_t distance) {
    menu_page *page = top_page(m);
    const int32_t from = page->selected;
    for (int32_t step = 1; step < m->item_count; step++) {
        const int32_t unwrapped = from + step * direction;
        const int32_t i = (unwrapped + m->item_count) % m->item_count;
        if (i != unwrapped && distance > 0) {
            break;
        }
        if (m->items[i].is_enabled) {
            page->selected = i;
            if (distance == 0 || (m->items[i].top - m->items[from].top) * direction >= distance) {
                break;
            }
        }
    }
    m->must_reveal = true;
}

// A page with nothing to select scrolls instead.
static void move(cub_menu *m, const page_geometry *g, struct meaning to) {
    const int32_t line = 2 * PROSE_LINE * g->prose;
    const int32_t distance = to.intent == INTENT_END    ? g->max_scroll + g->list.height + 1
                             : to.intent == INTENT_PAGE ? MAX(g->list.height - line, line)
                                                        : 0;
    if (selected_item(m)) {
        move_selection(m, to.direction, distance);
    } else {
        top_page(m)->scroll += to.direction * MAX(distance, line);
    }
}

static cub_menu_command adjust(cub_menu *m, const game_facts *game, const menu_item *item,
                               int direction) {
    if (item->kind == ITEM_SLIDER) {
        const setting_id which = (setting_id)item->subject;
        return choice_of_value(m, which,
                               slider_step(which, setting_get(&m->settings, which), direction));
    }
    return item->kind == ITEM_SWITCH ? choice_accept(m, game, item) : command_of(CUB_MENU_NOTHING);
}

static cub_menu_command act_on_item(cub_menu *m, const game_facts *game, const menu_item *item,
                                    struct meaning to) {
    m->must_reveal = true;
    if (to.intent == INTENT_ADJUST) {
        return adjust(m, game, item, to.direction);
    }
    if (to.intent == INTENT_REMOVE) {
        return choice_of_button(m, game, item, ROW_REMOVE);
    }
    if (to.intent == INTENT_ADD && item_has_button(m, item, ROW_ADD)) {
        return choice_of_button(m, game, item, ROW_ADD);
    }
    return choice_accept(m, game, item);
}

// A player who has opened the page of a device that they lack can still leave it.
static cub_menu_command await_control(cub_menu *m, const game_facts *game, cub_control control) {
    const bool is_wanted = (control_device(control) == DEVICE_GAMEPAD) == is_binding_gamepad(m);
    if (control == CUB_MOUSE_LEFT) {
        return pointer_clicks(m, game);
    }
    if (control == KEY_ESCAPE || control == CUB_PAD_START ||
        (!is_wanted && meanings[control].intent == INTENT_BACK)) {
        return choice_back(m);
    }
    return is_wanted ? choice_of_control(m, control) : command_of(CUB_MENU_NOTHING);
}

// The control that opens the journal also shuts it, unless the menu has a use for that control.
static bool shuts_journal(const cub_menu *m, cub_control control) {
    return m->stack[0].id == PAGE_JOURNAL && meanings[control].intent == INTENT_NONE &&
           bindings_find(&m->settings, control) == CUB_ACTION_JOURNAL;
}

cub_menu_command presses_handle(cub_menu *m, const game_facts *game, cub_control control) {
    m->message[0] = '\0';
    m->last_device = control_device(control);
    m->drag = DRAG_NONE;
    if (is_awaiting_control(m)) {
        return await_control(m, game, control);
    }
    const struct meaning to = meanings[control];
    const page_geometry g = geometry_of_page(m, game);
    switch (to.intent) {
    case INTENT_NONE:
        return shuts_journal(m, control) ? choice_resume(m) : command_of(CUB_MENU_NOTHING);
    case INTENT_LINE:
    case INTENT_PAGE:
    case INTENT_END:
        move(m, &g, to);
        return command_of(CUB_MENU_NOTHING);
    case INTENT_WHEEL:
        pointer_scrolls(m, game, to.direction);
        return command_of(CUB_MENU_NOTHING);
    case INTENT_CLICK:
        return pointer_clicks(m, game);
    case INTENT_BACK:
        return choice_back(m);
    case INTENT_CLOSE:
        if (m->stack[0].id != PAGE_TITLE) {
            return choice_resume(m);
        }
        break;
    default:
        break;
    }
    if (selected_item(m)) {
        return act_on_item(m, game, selected_item(m), to);
    }
    const bool is_accepted = to.intent != INTENT_ADJUST && to.intent != INTENT_REMOVE;
    return is_accepted ? choice_back(m) : command_of(CUB_MENU_NOTHING);
}

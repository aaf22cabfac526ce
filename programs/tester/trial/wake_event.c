#include "tester/trial/wake_event.h"

#include "internal/count_of.h"
#include "tester/system/x11_key_names.h"
#include "tester/trial/interact.h"

#include <ctype.h>

enum { TAP_MS = 60, PRESS_MS = 200, LONG_PRESS_MS = 500, LARGEST_COORDINATE = 32767 };
enum { ROWS = 20, FIRST_ROW = 4, CLICKS_IN_A_COLUMN = ROWS - FIRST_ROW };

static bool take_coordinate(const char **text, int *value) {
    const char *start = *text;
    for (*value = 0; isdigit((unsigned char)**text) && *value <= LARGEST_COORDINATE; ++*text) {
        *value = 10 * *value + (**text - '0');
    }
    return *text > start && *value <= LARGEST_COORDINATE;
}

// start = digit+ "," digit+ | key
bool wake_event_parse(const char *text, wake_event *event) {
    const char *rest = text;
    point at;
    if (take_coordinate(&rest, &at.x) && *rest++ == ',' && take_coordinate(&rest, &at.y) &&
        !*rest) {
        *event = (wake_event){.kind = WAKE_CLICK, .at = at};
        return true;
    }
    *event = (wake_event){.kind = WAKE_KEY, .key = x11_key_named(text)};
    return event->key != NoSymbol;
}

// Menus put Play above Options and Quit, and most of them put it in the middle column.
static wake_event guess_click(const trial *t, int index) {
    static const int percent_across[] = {50, 20, 80, 35, 65, 8};
    const size_t across = (size_t)index / CLICKS_IN_A_COLUMN;
    if (across >= COUNT_OF(percent_across)) {
        return (wake_event){.kind = WAKE_NONE};
    }
    const point at = {(int)t->image.window_width * percent_across[across] / 100,
                      (int)t->image.window_height * (FIRST_ROW + index % CLICKS_IN_A_COLUMN) /
                          ROWS};
    return (wake_event){.kind = WAKE_CLICK, .at = at};
}

// Those with the least effect on a game come first. A title may be followed by a menu, so Return
// comes twice.
wake_event wake_event_guess(const trial *t, int index) {
    static const wake_event first[] = {
        {.kind = WAKE_EXPOSE},
        {.kind = WAKE_KEY, .key = XK_Shift_L},
        {.kind = WAKE_KEY, .key = XK_Return},
        {.kind = WAKE_KEY, .key = XK_Return},
        {.kind = WAKE_KEY, .key = XK_space},
        {.kind = WAKE_KEY, .key = XK_1},
        {.kind = WAKE_KEY, .key = XK_s},
    };
    const int count = COUNT_OF(first);
    if (index < count) {
        return first[index];
    }
    // An empty window has no buttons.
    return trial_shows_something(t) ? guess_click(t, index - count)
                                    : (wake_event){.kind = WAKE_NONE};
}

bool wake_event_send(trial *t, wake_event event, int tries) {
    const uint32_t hold_ms = tries == 0 ? TAP_MS : tries == 1 ? PRESS_MS : LONG_PRESS_MS;
    if (event.kind == WAKE_KEY) {
        // Without repeats, each of which could open the menu again or move the player.
        x11_send_key(&t->suite->x11, t->window, event.key, KEY_EVENT_DOWN);
        trial_wait(t, event.key == XK_s ? TAP_MS / 2 : hold_ms);
        x11_send_key(&t->suite->x11, t->window, event.key, KEY_EVENT_UP);
    } else if (event.kind == WAKE_CLICK) {
        trial_click_for(t, event.at, Button1, hold_ms);
    } else if (event.kind == WAKE_EXPOSE) {
        x11_send_expose(&t->suite->x11, t->window);
    }
    return trial_wait(t, 0);
}

#include "tester/trial/find_controls.h"

#include "tester/trial/interact.h"
#include "tester/trial/menu.h"
#include "tester/trial/response.h"
#include "tester/trial/start.h"
#include "tester/trial/wake_event.h"
#include "tester/vision/measure.h"

#include <math.h>

enum { PROBE_MS = 1200, GLANCE_MS = 200, TAP_MS = 30 };

static const double MOST_OF_A_MENU = 0.15, VISIBLE_TILT = 0.03;

// A program that the key ends is in its game too. The checks of the keys will report that.
static bool reacts_to(trial *t, KeySym key) {
    return trial_responds_to(t, key, NoSymbol, PROBE_MS) || t->outcome != OUTCOME_PLAYED;
}

// A menu that says "press any key" would pass for a game whose keys work.
static bool any_key_closes_menu(trial *t) {
    thumbnail before;
    thumbnail_take(&before, &t->image.picture);
    return !measure_only_marks(&t->image.picture) &&
           !trial_changes(t, &before, MOST_OF_A_MENU, 0) &&
           trial_hold_exactly(t, XK_Shift_L, TAP_MS) &&
           trial_changes(t, &before, MOST_OF_A_MENU, GLANCE_MS);
}

// The window may need an event before it is drawn, or it may be loading its textures. Returns
// whether it then shows walls.
static bool fill_window(trial *t) {
    if (menu_search(t)) {
        return true;
    }
    while (!trial_shows_something(t) && child_age(&t->child) < t->limit_ms / 2 &&
           t->outcome == OUTCOME_PLAYED) {
        trial_next_frame(t);
    }
    return t->outcome == OUTCOME_PLAYED && view_has_walls(&t->view);
}

// As a game does whose textures cannot be read.
static bool plays_without_walls(trial *t) {
    thumbnail first;
    thumbnail_take(&first, &t->image.picture);
    return measure_shows_room(&t->image.picture)
               ? trial_responds(t, PROBE_MS) && !view_has_walls(&t->view)
               : !trial_changes(t, &first, 0, GLANCE_MS) && trial_plays_unread(t);
}

static bool find_walls(trial *t) {
    if (!trial_shows_something(t) && fill_window(t)) {
        return true;
    }
    if (t->outcome != OUTCOME_PLAYED || !trial_shows_something(t) || plays_without_walls(t)) {
        return false;
    }
    // Those keys may have moved a menu's selection.
    t->controls = (controls){.has_menu = true};
    return trial_restart(t, 0) && (view_has_walls(&t->view) || menu_search(t));
}

// Returns whether the program shows walls once it is started with the controls that were found.
static bool find_wake_event(trial *t, uint32_t patience_ms) {
    if (t->controls.wake.kind != WAKE_NONE) {
        return view_has_walls(&t->view);
    }
    wake_event named;
    if (t->suite->options->start && wake_event_parse(t->suite->options->start, &named)) {
        menu_adopt(t, named);
        t->controls.has_menu = !t->controls.menu_shows_walls && trial_shows_something(t);
    } else if (!view_has_walls(&t->view)) {
        if (!find_walls(t)) {
            return false;
        }
    } else if (trial_settle(t) && any_key_closes_menu(t) && trial_restart(t, 0)) {
        menu_adopt(t, (wake_event){.kind = WAKE_KEY, .key = XK_Shift_L});
    } else {
        return t->outcome == OUTCOME_PLAYED;
    }
    return trial_restart(t, patience_ms) && view_has_walls(&t->view);
}

// Each key is tried in a fresh game, where no movement is left over from another.
static void find_keys(trial *t, uint32_t patience_ms) {
    if (!trial_settle(t) || reacts_to(t, XK_w)) {
        return;
    }
    if (!trial_responds(t, PROBE_MS) && t->outcome == OUTCOME_PLAYED) {
        const controls so_far = t->controls;
        const bool overlaid = !measure_only_marks(&t->image.picture);
        if (so_far.wake.kind != WAKE_NONE || !trial_restart(t, patience_ms) || !menu_search(t)) {
            t->controls = so_far;
            t->controls.unresponsive = true;
            t->controls.stuck_in_menu = overlaid;
            return;
        }
        if (!trial_restart(t, patience_ms) || !trial_settle(t) || reacts_to(t, XK_w)) {
            return;
        }
    }
    const bool zqsd = trial_restart(t, patience_ms) && trial_settle(t) &&
                      trial_responds_to(t, XK_z, NoSymbol, PROBE_MS);
    t->controls.zqsd = zqsd;
}

void find_controls(trial *t) {
    const uint32_t patience_ms = suite_timeout_ms(t->suite);
    // Only now is it known where the window's middle is.
    if (view_has_walls(&t->view)) {
        x11_center_pointer(&t->suite->x11);
    }
    if (!find_wake_event(t, patience_ms)) {
        return;
    }
    find_keys(t, patience_ms);
    if (trial_restart(t, patience_ms) && t->controls.wake.kind == WAKE_CLICK && trial_settle(t)) {
        t->controls.wake_turns = fabs(measure_tilt(&t->view)) > VISIBLE_TILT;
    }
}

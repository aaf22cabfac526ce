#include "tester/trial/menu.h"

#include "common/stopwatch.h"
#include "tester/system/interrupt.h"
#include "tester/trial/interact.h"
#include "tester/trial/response.h"
#include "tester/trial/start.h"
#include "tester/trial/wake_event.h"
#include "tester/vision/measure.h"

enum { KEY_EFFECT_MS = 250, SHORT_PROBE_MS = 250, EFFECT_MS = 1200, PROBE_MS = 1500 };
enum { SUSPECTS = 3 }; // a slow program may show the effect of one guess during the next ones

// More than the pointer changes by passing over a button.
static const double MENU_GONE = 0.03;
static const double NEW_SCREEN = 0.4;

void menu_adopt(trial *t, wake_event event) {
    controls *c = &t->controls;
    *c = (controls){.wake = event, .menu_shows_walls = view_has_walls(&t->view)};
    if (!c->menu_shows_walls || !trial_settle(t)) {
        return;
    }
    thumbnail menu;
    thumbnail_take(&menu, &t->image.picture);
    if (wake_event_send(t, event, 1)) {
        trial_changes(t, &menu, MENU_GONE, EFFECT_MS);
        trial_settle(t);
        c->menu_fraction = thumbnail_change(&menu, &t->image.picture);
    }
}

static bool restart_in_menu(trial *t) {
    t->controls = (controls){.has_menu = t->controls.has_menu};
    return trial_restart(t, 0);
}

// Where the menu hides the walls, their appearance is proof enough.
static bool works_alone(trial *t, wake_event event, bool menu_shows_walls, uint32_t patience_ms) {
    if (!menu_shows_walls) {
        t->controls = (controls){.wake = event, .has_menu = t->controls.has_menu};
        return trial_restart(t, patience_ms) && view_has_walls(&t->view);
    }
    if (!restart_in_menu(t)) {
        return false;
    }
    menu_adopt(t, event);
    return trial_responds(t, PROBE_MS);
}

typedef enum effect {
    EFFECT_NONE,
    EFFECT_GAME,
    EFFECT_UNREADABLE_GAME, // its keys work, but it does not show the marked textures
} effect;

static bool comes_to_rest(trial *t) {
    const uint32_t until = child_age(&t->child) + EFFECT_MS;
    bool still = false;
    while (!still && !view_has_walls(&t->view) && t->outcome == OUTCOME_PLAYED &&
           child_age(&t->child) < until) {
        thumbnail screen;
        thumbnail_take(&screen, &t->image.picture);
        still = !trial_changes(t, &screen, MENU_GONE, KEY_EFFECT_MS);
    }
    return still;
}

static effect effect_behind_menu(trial *t, const thumbnail *before) {
    if (t->controls.has_menu && thumbnail_change(before, &t->image.picture) > NEW_SCREEN) {
        if (comes_to_rest(t) && !view_has_walls(&t->view) &&
            (measure_shows_room(&t->image.picture) || trial_plays_unread(t))) {
            return EFFECT_UNREADABLE_GAME;
        }
    }
    return view_has_walls(&t->view) ? EFFECT_GAME : EFFECT_NONE;
}

static effect try_guess(trial *t, wake_event event, bool menu_shows_walls, int tries) {
    thumbnail before;
    thumbnail_take(&before, &t->image.picture);
    const bool click = event.kind == WAKE_CLICK;
    if (!wake_event_send(t, event, tries)) {
        return EFFECT_NONE;
    }
    const bool changed = trial_changes(t, &before, 0, click ? 0 : KEY_EFFECT_MS);
    if (!menu_shows_walls) {
        return effect_behind_menu(t, &before);
    }
    // There are many clicks, so the keys are tried only after one that has changed the picture.
    const bool moves = (changed || !click) && trial_settle(t) &&
                       trial_responds_to(t, XK_Right, XK_d, SHORT_PROBE_MS);
    return moves ? EFFECT_GAME : EFFECT_NONE;
}

// A button that lights up under the pointer is worth a longer click.
static effect effect_of(trial *t, wake_event event, bool menu_shows_walls) {
    thumbnail before;
    thumbnail_take(&before, &t->image.picture);
    const effect e = try_guess(t, event, menu_shows_walls, 0);
    const bool lit = e == EFFECT_NONE && event.kind == WAKE_CLICK &&
                     thumbnail_change(&before, &t->image.picture) > 0;
    return lit && t->outcome == OUTCOME_PLAYED ? try_guess(t, event, menu_shows_walls, 2) : e;
}

static bool confirm(trial *t, int last, bool menu_shows_walls, bool was_empty) {
    // An empty window may only have been slow to fill.
    const uint32_t waited_ms = child_age(&t->child) - t->window_ms;
    wake_event suspects[SUSPECTS] = {0};
    int count = 0;
    for (; count < SUSPECTS && count <= last; count++) {
        suspects[count] = wake_event_guess(t, last - count);
    }
    if (was_empty && suspects[0].kind != WAKE_EXPOSE &&
        works_alone(t, (wake_event){.kind = WAKE_NONE}, false, waited_ms)) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (works_alone(t, suspects[i], menu_shows_walls, EFFECT_MS)) {
            return true;
        }
    }
    return false;
}

// The game did start, and refused the scene or crashed on it.
static bool ended_badly(const trial *t) {
    return t->outcome == OUTCOME_CRASHED || t->outcome == OUTCOME_REJECTED;
}

bool menu_search(trial *t) {
    const bool menu_shows_walls = view_has_walls(&t->view), was_empty = !trial_shows_something(t);
    t->controls.has_menu = !menu_shows_walls && !was_empty;
    const uint64_t until =
        stopwatch_now() + (uint64_t)suite_timeout_ms(t->suite) * 3 * NANOSECONDS_PER_MILLISECOND;
    for (int i = 0; !interrupted(); i++) {
        const wake_event guess = wake_event_guess(t, i);
        const bool menu_appeared =
            was_empty && trial_shows_something(t) && !view_has_walls(&t->view);
        if (menu_appeared || guess.kind == WAKE_NONE ||
            (guess.kind == WAKE_CLICK && stopwatch_now() > until)) {
            break;
        }
        const effect e = effect_of(t, guess, menu_shows_walls);
        if (e == EFFECT_UNREADABLE_GAME) {
            t->controls = (controls){.wake = guess, .has_menu = true};
            return false;
        }
        if (e == EFFECT_GAME) {
            if (confirm(t, i, menu_shows_walls, was_empty)) {
                return true;
            }
            restart_in_menu(t);
        } else if (t->outcome != OUTCOME_PLAYED && !was_empty &&
                   (guess.kind == WAKE_CLICK || !ended_badly(t))) {
            restart_in_menu(t); // that was Quit
        }
        if (t->outcome != OUTCOME_PLAYED) {
            break;
        }
    }
    t->controls = (controls){0};
    return false;
}

#include "tester/trial/start.h"

#include "common/errors.h"
#include "tester/system/interrupt.h"
#include "tester/trial/command.h"
#include "tester/trial/interact.h"
#include "tester/trial/response.h"
#include "tester/trial/wake_event.h"

#include <string.h>

enum {
    POLL_MS = 8,
    LINGER_MS = 40,            // in case the frame after the first one crashes
    NO_WALLS_TIMEOUT_MS = 600, // with a frame that has no walls in it
    EMPTY_TIMEOUT_MS = 2000,   // with no frame, from a program that is not yet known
    WAKE_MS = 300,
    MENU_MS = 900, // longer, since the key that closes a menu may also open it
    MENU_TRIES = 3,
    SMALL_MENU_MS = 150,
};

// An open window does not prove that the scene was accepted: many programs open it before they read
// the textures.
static bool is_playing(const trial *t, uint32_t open_ms, uint32_t shown_ms, uint32_t patience_ms) {
    const profile *p = &t->suite->profile;
    if (view_has_walls(&t->view)) {
        return true;
    }
    if (!p->known && trial_shows_something(t)) {
        return shown_ms > NO_WALLS_TIMEOUT_MS + patience_ms;
    }
    if (!p->known) {
        return !t->controls.has_menu && open_ms > EMPTY_TIMEOUT_MS + patience_ms;
    }
    return open_ms > command_slowness(&t->how) * (NO_WALLS_TIMEOUT_MS + 2 * p->title_ms) &&
           (!p->draws || command_hides_frames(t) || trial_shows_something(t));
}

// For a menu that is drawn over the walls. Only a part of the change that was seen in the plain
// scene is expected, since other scenes show other things behind it.
static void close_menu(trial *t) {
    const controls *c = &t->controls;
    const bool visible = c->menu_fraction > 0;
    const uint32_t limit_ms = command_slowness(&t->how) * (visible ? MENU_MS : SMALL_MENU_MS);
    if (!trial_settle(t)) {
        return;
    }
    thumbnail menu;
    thumbnail_take(&menu, &t->image.picture);
    for (int tries = 0; tries < (visible ? MENU_TRIES : 1); tries++) {
        if (!wake_event_send(t, c->wake, tries) ||
            trial_changes(t, &menu, c->menu_fraction / 3, limit_ms)) {
            return;
        }
    }
}

static void watch(trial *t, bool has_display, uint32_t patience_ms) {
    const controls *c = &t->controls;
    t->outcome = OUTCOME_HUNG;
    uint32_t wake_due_ms = 0, empty_ms = 0;
    int tries = 0;
    while (trial_wait(t, POLL_MS) && child_age(&t->child) < t->limit_ms) {
        if (has_display) {
            trial_capture(t);
        }
        if (!t->window) {
            continue;
        }
        const uint32_t open_ms = child_age(&t->child) - t->window_ms;
        const bool empty = !trial_shows_something(t);
        empty_ms = empty && tries == 0 ? open_ms : empty_ms;
        if (is_playing(t, open_ms, open_ms - empty_ms, patience_ms)) {
            t->outcome = OUTCOME_PLAYED;
            if (c->menu_shows_walls) {
                close_menu(t);
            }
            trial_wait(t, LINGER_MS);
            return;
        }
        if (!c->menu_shows_walls && !(empty && c->has_menu) && open_ms >= wake_due_ms) {
            wake_event_send(t, c->wake, tries);
            tries += !empty;
            wake_due_ms = child_age(&t->child) - t->window_ms + WAKE_MS;
        }
    }
}

void trial_start(trial *t, suite *s, const path *scene, launch_options how, controls c,
                 uint32_t patience_ms) {
    *t = (trial){.suite = s, .scene = *scene, .how = how, .controls = c};
    const bool has_display = s->x11.display && !how.no_display;
    const uint32_t timeout_ms = suite_timeout_ms(s);
    t->limit_ms = command_slowness(&how) * (s->profile.known
                                                ? timeout_ms + 3 * s->profile.start_ms
                                                : 2 * timeout_ms + EMPTY_TIMEOUT_MS + patience_ms);
    x11_set_environment(has_display ? &s->x11 : NULL);
    x11_center_pointer(&s->x11);
    const int error = command_start(t);
    if (error && !interrupted()) {
        fail("cannot run '%s': %s", s->program.text, strerror(error));
        interrupt_raise();
    }
    watch(t, has_display, patience_ms);
}

bool trial_restart(trial *t, uint32_t patience_ms) {
    const path scene = t->scene;
    trial_end(t);
    trial_start(t, t->suite, &scene, t->how, t->controls, patience_ms);
    return t->outcome == OUTCOME_PLAYED;
}

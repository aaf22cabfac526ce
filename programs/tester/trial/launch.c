#include "tester/trial/launch.h"

#include "common/errors.h"
#include "tester/system/interrupt.h"
#include "tester/trial/command.h"
#include "tester/trial/interact.h"

#include <string.h>

enum {
    POLL_MS = 8,
    LINGER_MS = 40,            // in case the frame after the first one crashes
    NO_WALLS_TIMEOUT_MS = 600, // with a frame that has no walls in it
    FIRST_WAKE_MS = 800,
    WAKE_MS = 300,
    TAP_MS = 30,
};

// A wake event is an event that may get a program past a title screen, or make it draw at all.
// Those with the least effect on a game come first.
enum { WAKE_EXPOSE = 1, WAKE_SHIFT, WAKE_RETURN, WAKE_SPACE, WAKE_CLICK, WAKE_STEP, WAKE_EVENTS };

static void send_wake_event(trial *t, int kind) {
    static const KeySym keys[WAKE_EVENTS] = {[WAKE_SHIFT] = XK_Shift_L,
                                             [WAKE_RETURN] = XK_Return,
                                             [WAKE_SPACE] = XK_space,
                                             [WAKE_STEP] = XK_s};
    t->controls.wake_event = kind;
    if (keys[kind]) {
        trial_hold(t, keys[kind], NoSymbol, TAP_MS);
    } else if (kind == WAKE_CLICK) {
        trial_click(t, (point){(int)t->image.window_width / 2, (int)t->image.window_height / 2},
                    Button1);
    } else {
        x11_send_expose(&t->suite->x11, t->window);
    }
}

// During calibration each wake event is tried in turn; later, only the one that worked.
static void wake_if_due(trial *t, uint32_t open_ms, uint32_t *events_sent) {
    const profile *p = &t->suite->profile;
    if (p->known && p->controls.wake_event && open_ms >= *events_sent * WAKE_MS) {
        ++*events_sent;
        send_wake_event(t, p->controls.wake_event);
    } else if (!p->known && t->controls.wake_event + 1 < WAKE_EVENTS &&
               open_ms >= FIRST_WAKE_MS + *events_sent * WAKE_MS) {
        send_wake_event(t, (int)++*events_sent);
    }
}

// An open window does not prove that the scene was accepted: many programs open it before they read
// the textures.
static bool is_playing(const trial *t, uint32_t open_ms, uint32_t slowness) {
    const profile *p = &t->suite->profile;
    if (view_has_walls(&t->view)) {
        return true;
    }
    if (!p->known) {
        const uint32_t all_sent_ms = FIRST_WAKE_MS + WAKE_EVENTS * WAKE_MS;
        return open_ms > (trial_shows_something(t) ? all_sent_ms : t->limit_ms / 2);
    }
    return open_ms > slowness * (NO_WALLS_TIMEOUT_MS + 2 * p->title_ms) &&
           (!p->draws || trial_shows_something(t));
}

static void watch(trial *t, bool has_display, uint32_t slowness) {
    t->outcome = OUTCOME_HUNG;
    uint32_t events_sent = 0;
    while (trial_wait(t, POLL_MS) && child_age(&t->child) < t->limit_ms) {
        if (has_display) {
            trial_capture(t);
        }
        if (!t->window) {
            continue;
        }
        const uint32_t open_ms = child_age(&t->child) - t->window_ms;
        if (is_playing(t, open_ms, slowness)) {
            t->outcome = OUTCOME_PLAYED;
            trial_wait(t, LINGER_MS);
            return;
        }
        wake_if_due(t, open_ms, &events_sent);
    }
}

void trial_begin(trial *t, suite *s, const path *scene, launch_options how) {
    *t = (trial){.suite = s, .scene = *scene, .how = how};
    const bool has_display = s->x11.display && !how.no_display;
    const uint32_t slowness = command_slowness(&how);
    const uint32_t timeout_ms = suite_timeout_ms(s);
    t->limit_ms = slowness * (s->profile.known ? timeout_ms + 3 * s->profile.start_ms
                                               : 2 * timeout_ms + WAKE_EVENTS * WAKE_MS);
    x11_set_environment(has_display ? &s->x11 : NULL);
    x11_center_pointer(&s->x11);
    const int error = command_start(t);
    if (error && !interrupted()) {
        fail("cannot run '%s': %s", s->program.text, strerror(error));
        interrupt_raise();
    }
    watch(t, has_display, slowness);
}

bool trial_begin_looking(trial *t, suite *s, const path *scene) {
    trial_begin(t, s, scene, (launch_options){0});
    return t->outcome == OUTCOME_PLAYED && trial_settle(t) && view_has_walls(&t->view) &&
           !t->image.cropped;
}

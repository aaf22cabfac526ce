#include "tester/trial/interact.h"

enum { REPEAT_MS = 33, FRAME_MS = 35, SETTLE_MS = 1500, ASK_AGAIN_MS = 400 };

static void strike(const trial *t, KeySym first, KeySym second, stroke kind) {
    desk_key(&t->suite->desk, t->window, first, kind);
    if (second) {
        desk_key(&t->suite->desk, t->window, second, kind);
    }
}

bool trial_hold(trial *t, KeySym first, KeySym second, uint32_t milliseconds) {
    strike(t, first, second, STROKE_DOWN);
    for (; milliseconds > REPEAT_MS && trial_wait(t, REPEAT_MS); milliseconds -= REPEAT_MS) {
        strike(t, first, second, STROKE_REPEAT);
    }
    const bool running = trial_wait(t, milliseconds);
    strike(t, first, second, STROKE_UP);
    return running;
}

bool trial_glance(trial *t) {
    const bool running = trial_wait(t, FRAME_MS);
    if (running) {
        trial_look(t);
    }
    return running;
}

bool trial_settle(trial *t) {
    const uint32_t until = child_age(&t->child) + SETTLE_MS;
    const bool walls_due = t->suite->habits.shows_walls;
    bool settled = false;
    while (!settled && child_age(&t->child) < until) {
        const view before = t->view;
        if (!trial_glance(t)) {
            return false;
        }
        settled = view_matches(&before, &t->view) && (!walls_due || view_has_walls(&t->view));
    }
    return true;
}

// A program that looks at the keys once a frame may miss a tap, so it is asked again, and for
// longer, as a player would.
bool trial_leave(trial *t, farewell how) {
    const uint32_t until = child_age(&t->child) + t->limit_ms;
    for (uint32_t hold = REPEAT_MS; child_age(&t->child) < until; hold = ASK_AGAIN_MS) {
        if (how == FAREWELL_CLOSE) {
            desk_ask_to_close(&t->suite->desk, t->window);
        } else {
            trial_hold(t, XK_Escape, NoSymbol, hold);
        }
        if (!trial_wait(t, t->limit_ms / 4)) {
            return t->child.ended;
        }
    }
    return false;
}

#include "tester/trial/interact.h"

enum { REPEAT_MS = 33, FRAME_MS = 35, SETTLE_MS = 1500, ASK_AGAIN_MS = 400 };

static void send_keys(const trial *t, KeySym first, KeySym second, key_event kind) {
    x11_send_key(&t->suite->x11, t->window, first, kind);
    if (second) {
        x11_send_key(&t->suite->x11, t->window, second, kind);
    }
}

bool trial_hold(trial *t, KeySym first, KeySym second, uint32_t milliseconds) {
    send_keys(t, first, second, KEY_EVENT_DOWN);
    for (; milliseconds > REPEAT_MS && trial_wait(t, REPEAT_MS); milliseconds -= REPEAT_MS) {
        send_keys(t, first, second, KEY_EVENT_REPEAT);
    }
    const bool running = trial_wait(t, milliseconds);
    send_keys(t, first, second, KEY_EVENT_UP);
    return running;
}

bool trial_next_frame(trial *t) {
    const bool running = trial_wait(t, FRAME_MS);
    if (running) {
        trial_capture(t);
    }
    return running;
}

bool trial_settle(trial *t) {
    const uint32_t until = child_age(&t->child) + SETTLE_MS;
    const bool walls_due = t->suite->profile.shows_walls;
    bool settled = false;
    while (!settled && child_age(&t->child) < until) {
        const view before = t->view;
        if (!trial_next_frame(t)) {
            return false;
        }
        settled = view_matches(&before, &t->view) && (!walls_due || view_has_walls(&t->view));
    }
    return true;
}

// A program that looks at the keys once a frame may miss a tap, so it is asked again, and for
// longer, as a player would.
bool trial_quit(trial *t, quit_method how) {
    const uint32_t until = child_age(&t->child) + t->limit_ms;
    for (uint32_t hold = REPEAT_MS; child_age(&t->child) < until; hold = ASK_AGAIN_MS) {
        if (how == QUIT_CLOSE) {
            x11_send_close(&t->suite->x11, t->window);
        } else {
            trial_hold(t, XK_Escape, NoSymbol, hold);
        }
        if (!trial_wait(t, t->limit_ms / 4)) {
            return t->child.ended;
        }
    }
    return false;
}

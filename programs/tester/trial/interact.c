#include "tester/trial/interact.h"

#include <stdlib.h>

enum { REPEAT_MS = 33, FRAME_MS = 35, SETTLE_MS = 1500, ASK_AGAIN_MS = 400 };
enum { POINTER_STEP = 20, CLICK_MS = 70 };

static void send_keys(const trial *t, KeySym first, KeySym second, key_event kind) {
    x11_send_key(&t->suite->x11, t->window, first, kind);
    if (second) {
        x11_send_key(&t->suite->x11, t->window, second, kind);
    }
}

static bool hold_keys(trial *t, KeySym first, KeySym second, uint32_t milliseconds) {
    send_keys(t, first, second, KEY_EVENT_DOWN);
    for (; milliseconds > REPEAT_MS && trial_wait(t, REPEAT_MS); milliseconds -= REPEAT_MS) {
        send_keys(t, first, second, KEY_EVENT_REPEAT);
    }
    const bool running = trial_wait(t, milliseconds);
    send_keys(t, first, second, KEY_EVENT_UP);
    return running;
}

static KeySym in_layout(const trial *t, KeySym key) {
    const bool zqsd = t->controls.zqsd;
    return zqsd && key == XK_w ? XK_z : zqsd && key == XK_a ? XK_q : key;
}

bool trial_hold(trial *t, KeySym first, KeySym second, uint32_t milliseconds) {
    return hold_keys(t, in_layout(t, first), in_layout(t, second), milliseconds);
}

bool trial_hold_exactly(trial *t, KeySym key, uint32_t milliseconds) {
    return hold_keys(t, key, NoSymbol, milliseconds);
}

KeySym trial_key_for(const trial *t, movement m) {
    static const KeySym keys[MOVEMENTS] = {XK_w, XK_s, XK_a, XK_d, XK_Left, XK_Right};
    return in_layout(t, keys[m]);
}

bool trial_move(trial *t, movement m, uint32_t milliseconds) {
    return hold_keys(t, trial_key_for(t, m), NoSymbol, milliseconds);
}

bool trial_move_pointer(trial *t, int right, int down) {
    for (int steps = 1 + (abs(right) + abs(down)) / POINTER_STEP; steps > 0; steps--) {
        const point step = {right / steps, down / steps};
        if (!x11_move_pointer(&t->suite->x11, t->window, step.x, step.y) ||
            !trial_wait(t, FRAME_MS)) {
            return false;
        }
        right -= step.x;
        down -= step.y;
    }
    return true;
}

// A menu may need a frame to notice which of its buttons the pointer is over.
bool trial_click_for(trial *t, point at, unsigned button, uint32_t milliseconds) {
    const x11_display *d = &t->suite->x11;
    x11_point_at(d, t->window, at);
    if (!trial_wait(t, FRAME_MS)) {
        return false;
    }
    x11_send_button(d, t->window, at, button, true);
    const bool running = trial_wait(t, milliseconds);
    x11_send_button(d, t->window, at, button, false);
    return running;
}

bool trial_click(trial *t, point at, unsigned button) {
    return trial_click_for(t, at, button, CLICK_MS);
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

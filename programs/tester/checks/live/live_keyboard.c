// An arm rolled over the keyboard: many keys are down at once, and most of them mean nothing.
#include "internal/count_of.h"
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/checks/live/live.h"
#include "tester/trial/interact.h"
#include "tester/trial/response.h"

enum { KEYS_DOWN = 5, PRESS_MS = 8, PROBE_MS = 1000 };

// Opposite moves lie close together, so that the player stays near the middle of the room. The
// large codes are there for a program that indexes an array with them. Esc is left out, and so is
// Q, which ends many games.
static const KeySym keys[] = {
    XK_w,         XK_e,     XK_s,         XK_a,         XK_d,    XK_Left,   XK_r,   XK_Right,
    XK_t,         XK_y,     XK_u,         XK_Up,        XK_Down, XK_i,      XK_o,   XK_f,
    XK_g,         XK_w,     XK_a,         XK_s,         XK_d,    XK_h,      XK_j,   XK_k,
    XK_l,         XK_space, XK_Shift_L,   XK_Left,      XK_x,    XK_c,      XK_v,   XK_Right,
    XK_b,         XK_n,     XK_z,         XK_s,         XK_w,    XK_1,      XK_2,   XK_9,
    XK_0,         XK_minus, XK_equal,     XK_Left,      XK_Tab,  XK_Right,  XK_F1,  XK_F12,
    XK_Control_L, XK_Alt_L, XK_BackSpace, XK_d,         XK_a,    XK_Delete, XK_End, XK_KP_Add,
    XK_comma,     XK_slash, XK_Return,    XK_Caps_Lock, XK_m,    XK_p,
};

static void mash(trial *t) {
    const x11_display *d = &t->suite->x11;
    for (size_t i = 0; i < COUNT_OF(keys) + KEYS_DOWN && trial_wait(t, PRESS_MS); i++) {
        if (i >= KEYS_DOWN) {
            x11_send_key(d, t->window, keys[i - KEYS_DOWN], KEY_EVENT_UP);
        }
        if (i < COUNT_OF(keys)) {
            x11_send_key(d, t->window, keys[i], KEY_EVENT_DOWN);
        }
    }
}

// One of those keys may have paused the game, and a slow program may still be working through
// them. So it has hung only if it neither draws anything new nor can be asked to quit.
static bool is_alive(trial *t) {
    thumbnail before;
    thumbnail_take(&before, &t->image.picture);
    x11_send_close(&t->suite->x11, t->window);
    return !trial_hold(t, XK_Escape, NoSymbol, PROBE_MS / 4) ||
           trial_changes(t, &before, 0, suite_timeout_ms(t->suite)) || t->child.ended;
}

void judge_mashing(trial *t, const char *name) {
    mash(t);
    const bool responds = trial_settle(t) && trial_responds(t, PROBE_MS);
    if (record_end_of_play(t, name, "when many keys were pressed at once", NOTE)) {
        return;
    }
    if (responds) {
        record_verdict(t, name, PASS, "the game goes on after many keys are pressed at once");
    } else if (is_alive(t)) {
        record_verdict(t, name, PASS,
                       "no crash or hang when many keys are pressed at once, though one may have "
                       "paused the game");
    } else {
        t->outcome = OUTCOME_HUNG;
        result *r =
            record_verdict(t, name, FAIL,
                           "hung when many keys were pressed at once: it draws nothing, and "
                           "cannot be closed");
        result_blame(r, GRAVITY_HANG, "a key makes the program hang");
    }
}

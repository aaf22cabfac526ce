#include "tester/trial/response.h"

#include "tester/trial/interact.h"

enum { FIRST_HOLD_MS = 20, LONGEST_HOLD_MS = 400, PROBE_MS = 800 };

// More than a menu changes when it highlights another line.
static const double LARGE_PART = 0.08;

bool trial_responds_to(trial *t, KeySym first, KeySym second, uint32_t limit_ms) {
    const view walls = t->view;
    thumbnail before;
    thumbnail_take(&before, &t->image.picture);
    const uint32_t until = child_age(&t->child) + limit_ms;
    for (uint32_t hold = FIRST_HOLD_MS; child_age(&t->child) < until;) {
        if (!trial_hold(t, first, second, hold) || !trial_next_frame(t)) {
            return false;
        }
        if (view_has_walls(&walls) ? !view_matches(&walls, &t->view)
                                   : thumbnail_change(&before, &t->image.picture) > LARGE_PART) {
            return true;
        }
        hold = 2 * hold < LONGEST_HOLD_MS ? 2 * hold : LONGEST_HOLD_MS;
    }
    return false;
}

bool trial_responds(trial *t, uint32_t limit_ms) {
    return trial_responds_to(t, XK_Right, XK_d, limit_ms * 2 / 3) ||
           trial_responds_to(t, XK_Left, XK_s, limit_ms / 3);
}

bool trial_changes(trial *t, const thumbnail *before, double fraction, uint32_t limit_ms) {
    const uint32_t until = child_age(&t->child) + limit_ms;
    while (trial_next_frame(t)) {
        if (thumbnail_change(before, &t->image.picture) > fraction) {
            return true;
        }
        if (child_age(&t->child) >= until) {
            break;
        }
    }
    return false;
}

// A slide show changes within the time of each probe, and so changes again in the longer wait.
bool trial_plays_unread(trial *t) {
    if (!trial_responds_to(t, XK_Right, NoSymbol, PROBE_MS) || view_has_walls(&t->view) ||
        !trial_responds_to(t, XK_Left, NoSymbol, PROBE_MS) || !trial_wait(t, PROBE_MS / 2) ||
        !trial_next_frame(t)) {
        return false;
    }
    thumbnail rest;
    thumbnail_take(&rest, &t->image.picture);
    return !trial_changes(t, &rest, LARGE_PART, 2 * PROBE_MS) && t->outcome == OUTCOME_PLAYED &&
           !view_has_walls(&t->view);
}

#include "tester/checks/key_release.h"

#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

enum { LONGEST_HOLD_MS = 2500, COASTING_MS = 2500, STILL_MS = 250 };

static const room square_room = {MARK_NORTH, .ahead = 4, .aside = 4, .behind = 4};

// Some programs slow down gradually, so allow some time for the camera to stop.
static bool comes_to_rest(trial *t) {
    const uint32_t until = child_age(&t->child) + COASTING_MS;
    while (child_age(&t->child) < until) {
        const view before = t->view;
        if (!trial_wait(t, STILL_MS) || !trial_next_frame(t) || view_matches(&before, &t->view)) {
            return true;
        }
    }
    return false;
}

// With no repeats: a slow program would still be working through them long after the release.
static bool moves_at_one_press(trial *t, KeySym key) {
    const view start = t->view;
    const uint32_t until = child_age(&t->child) + LONGEST_HOLD_MS;
    bool moved = false;
    x11_send_key(&t->suite->x11, t->window, key, KEY_EVENT_DOWN);
    while (!moved && child_age(&t->child) < until && trial_next_frame(t)) {
        moved = !view_matches(&start, &t->view);
    }
    x11_send_key(&t->suite->x11, t->window, key, KEY_EVENT_UP);
    return moved;
}

void check_key_release(suite *s) {
    const char *name = "keys/release";
    if (!check_begins_in_game(s, name, REQUIRES_WALLS)) {
        return;
    }
    const path scene = scene_of_room(s, name, square_room);
    trial t;
    const bool ready = trial_begin_looking(&t, s, &scene) && comes_to_rest(&t);
    const bool moved = ready && moves_at_one_press(&t, XK_Right);
    const bool stopped = moved && comes_to_rest(&t);
    if (t.outcome != OUTCOME_PLAYED) {
        record_unmeasured(&t, name);
    } else if (!moved) {
        record_verdict(&t, name, SKIP, "the right arrow was not seen to move the player");
    } else if (stopped) {
        record_verdict(&t, name, PASS, "the player stops when a key is released");
    } else {
        result *r =
            record_verdict(&t, name, FAIL, "the player goes on turning when a key is released");
        result_blame(r, GRAVITY_WRONG, "the release of a key is ignored");
    }
    trial_end(&t);
}

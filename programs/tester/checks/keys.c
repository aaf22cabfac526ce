// What each key does, read from how a pillar moves. Programs differ a hundredfold in speed, so the
// key is held for longer and longer until the pillar has plainly moved.
#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"
#include "tester/vision/measure.h"

#include <math.h>

enum { LONGEST_HOLD_MS = 200, TOTAL_HOLD_MS = 2500, COASTING_MS = 2500, STILL_MS = 250 };

static const room pillar_room = {MARK_NORTH, .ahead = 7, .aside = 16, .behind = 4,
                                 .pillar_ahead = 4};

// In the terms of `motion`.
static const double PLAIN_SHIFT = 0.1, PLAIN_GROWTH = 0.12, FAINT = 0.015;
static const double TURN_SKEW = 0.035, SIDESTEP_SKEW = 0.012;

typedef enum move { FORWARD, BACK, LEFT, RIGHT, TURN_LEFT, TURN_RIGHT, STILL, UNCLEAR } move;

static const struct binding {
    const char *name, *label, *does, *should;
    KeySym key;
    uint32_t button;
} bindings[] = {
    [FORWARD] = {"keys/w", "W", "moves forwards", "move forwards", XK_w, CUB_FORWARD},
    [BACK] = {"keys/s", "S", "moves backwards", "move backwards", XK_s, CUB_BACK},
    [LEFT] = {"keys/a", "A", "steps left", "step left", XK_a, CUB_LEFT},
    [RIGHT] = {"keys/d", "D", "steps right", "step right", XK_d, CUB_RIGHT},
    [TURN_LEFT] = {"keys/left", "the left arrow", "turns left", "turn left", XK_Left,
                   CUB_TURN_LEFT},
    [TURN_RIGHT] = {"keys/right", "the right arrow", "turns right", "turn right", XK_Right,
                    CUB_TURN_RIGHT},
};

static bool is_plain(motion m) {
    return fabs(m.shift) >= PLAIN_SHIFT || fabs(m.growth) >= PLAIN_GROWTH;
}

// A sidestep and a turn both shift the pillar. Where the far wall does not tell them apart, the
// check assumes that the program is right.
static move move_of(motion m, move expected) {
    const double across = fabs(m.shift) / PLAIN_SHIFT, along = fabs(m.growth) / PLAIN_GROWTH;
    if (!m.known) {
        return UNCLEAR;
    }
    if (fabs(m.shift) < FAINT && fabs(m.growth) < FAINT) {
        return STILL;
    }
    if (along > 2 * across) {
        return m.growth > 0 ? FORWARD : BACK;
    }
    if (across < along) {
        return UNCLEAR;
    }
    const bool may_turn = m.skew > SIDESTEP_SKEW || !is_plain(m), may_step = m.skew < TURN_SKEW;
    const bool turns = may_turn && (!may_step || expected >= TURN_LEFT);
    if (m.shift > 0) {
        return turns ? TURN_LEFT : LEFT;
    }
    return turns ? TURN_RIGHT : RIGHT;
}

// A camera that drifts by itself, as under some mouse code, would be blamed on the key.
static bool stands_still(trial *t, view *start) {
    *start = t->view;
    return trial_settle(t) && move_of(measure_motion(start, &t->view), STILL) == STILL;
}

static motion press(trial *t, const view *start, KeySym key) {
    motion m = {.known = true};
    for (uint32_t hold = 0, total = 0; m.known && !is_plain(m) && total < TOTAL_HOLD_MS;) {
        if (!trial_hold(t, key, NoSymbol, hold) || !trial_next_frame(t)) {
            return (motion){0};
        }
        m = measure_motion(start, &t->view);
        if (!m.known && trial_settle(t)) { // that may have been half a frame
            m = measure_motion(start, &t->view);
        }
        total += hold;
        hold = hold < LONGEST_HOLD_MS / 2 ? 2 * hold + 4 : LONGEST_HOLD_MS;
    }
    return m;
}

// A wrong or an unclear move may come from bad timing, so it counts only if it happens again.
typedef struct chances {
    int wrong, unclear;
} chances;

// Returns false if the key must be tried again.
static bool try_key(suite *s, move expected, chances *left) {
    const struct binding *b = &bindings[expected];
    const path scene = scene_of_room(s, b->name, pillar_room);
    trial t;
    view start;
    const bool ready = trial_begin_looking(&t, s, &scene) && stands_still(&t, &start);
    const motion m = ready ? press(&t, &start, b->key) : (motion){0};
    const move made = move_of(m, expected);
    const bool wrong = made == STILL || (made != expected && made != UNCLEAR && is_plain(m));
    result *r = NULL;
    int *chance = wrong ? &left->wrong : &left->unclear;
    bool concluded = true;
    if (t.outcome != OUTCOME_PLAYED || (!ready && !view_has_walls(&t.view))) {
        record_unmeasured(&t, b->name);
    } else if (!ready) {
        record_verdict(&t, b->name, SKIP, "the pillar ahead is hidden, or moves with no key held");
    } else if (made == expected) {
        record_verdict(&t, b->name, PASS, "%s %s", b->label, b->does);
    } else if (--*chance > 0) {
        concluded = false;
    } else if (!wrong) {
        r = record_verdict(&t, b->name, NOTE,
                           "what %s does is unclear: it may be too fast to follow", b->label);
    } else {
        r = record_verdict(&t, b->name, FAIL, "%s %s, but should %s", b->label,
                           made == STILL ? "does nothing" : bindings[made].does, b->should);
    }
    evidence_replay(r, &t, b->button);
    trial_end(&t);
    return concluded;
}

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
static bool moves_at_one_press(trial *t, const view *start, KeySym key) {
    const uint32_t until = child_age(&t->child) + TOTAL_HOLD_MS;
    bool moved = false;
    x11_send_key(&t->suite->x11, t->window, key, KEY_EVENT_DOWN);
    while (!moved && child_age(&t->child) < until && trial_next_frame(t)) {
        moved = !view_matches(start, &t->view);
    }
    x11_send_key(&t->suite->x11, t->window, key, KEY_EVENT_UP);
    return moved;
}

static void try_release(suite *s, const char *name) {
    const path scene = scene_of_room(s, name, pillar_room);
    trial t;
    view start;
    const bool ready = trial_begin_looking(&t, s, &scene) && stands_still(&t, &start);
    const bool moved = ready && moves_at_one_press(&t, &start, XK_Right);
    const bool stopped = moved && comes_to_rest(&t);
    if (t.outcome != OUTCOME_PLAYED) {
        record_unmeasured(&t, name);
    } else if (!moved) {
        record_verdict(&t, name, SKIP, "the right arrow was not seen to move the player");
    } else {
        record_verdict(&t, name, stopped ? PASS : FAIL, "the player %s when a key is released",
                       stopped ? "stops" : "goes on turning");
    }
    trial_end(&t);
}

void check_keys(suite *s) {
    for (move m = FORWARD; m < COUNT_OF(bindings); m++) {
        if (check_begins(s, bindings[m].name, REQUIRES_WALLS)) {
            chances left = {.wrong = 2, .unclear = 4};
            while (!try_key(s, m, &left)) {
            }
        }
    }
    if (check_begins(s, "keys/release", REQUIRES_WALLS)) {
        try_release(s, "keys/release");
    }
}

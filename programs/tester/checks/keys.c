// What each key does, read from how a pillar moves. Programs differ a hundredfold in speed, so the
// key is held for longer and longer until the pillar has plainly moved.
#include "internal/count_of.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/checks/key_release.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"
#include "tester/trial/response.h"
#include "tester/vision/measure.h"

#include <math.h>

enum { LONGEST_HOLD_MS = 200, TOTAL_HOLD_MS = 2500 };

static const room pillar_room = {MARK_NORTH, .ahead = 7, .aside = 16, .behind = 4,
                                 .pillar_ahead = 4};

// In the terms of `motion`.
static const double PLAIN_SHIFT = 0.1, PLAIN_GROWTH = 0.12, FAINT = 0.015;
static const double TURN_SKEW = 0.035, SIDESTEP_SKEW = 0.012;

// What a key was seen to do.
typedef enum move {
    FORWARD = MOVE_FORWARD,
    BACK = MOVE_BACK,
    LEFT = MOVE_LEFT,
    RIGHT = MOVE_RIGHT,
    TURN_LEFT = MOVE_TURN_LEFT,
    TURN_RIGHT = MOVE_TURN_RIGHT,
    STILL,
    UNCLEAR,
} move;

static const struct binding {
    const char *name, *does, *should;
    uint32_t button;
} bindings[] = {
    [FORWARD] = {"keys/w", "moves forwards", "move forwards", CUB_FORWARD},
    [BACK] = {"keys/s", "moves backwards", "move backwards", CUB_BACK},
    [LEFT] = {"keys/a", "steps left", "step left", CUB_LEFT},
    [RIGHT] = {"keys/d", "steps right", "step right", CUB_RIGHT},
    [TURN_LEFT] = {"keys/left", "turns left", "turn left", CUB_TURN_LEFT},
    [TURN_RIGHT] = {"keys/right", "turns right", "turn right", CUB_TURN_RIGHT},
};

static sentence label_of(KeySym key) {
    if (key == XK_Left || key == XK_Right) {
        return sentence_of("the %s arrow", key == XK_Left ? "left" : "right");
    }
    return sentence_of("%c", (char)(key - XK_a + 'A'));
}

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
    const uint32_t limit_ms = t->controls.unresponsive ? TOTAL_HOLD_MS / 4 : TOTAL_HOLD_MS;
    for (uint32_t hold = 0, total = 0; m.known && !is_plain(m) && total < limit_ms;) {
        if (!trial_hold_exactly(t, key, hold) || !trial_next_frame(t)) {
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

// A wrong or an unclear move, or an unsteady start, may come from bad timing, so it counts only if
// it happens again.
typedef struct chances {
    int wrong, unclear, unsteady;
} chances;

// Returns false if the key must be tried again.
static bool try_key(suite *s, move expected, chances *left) {
    const struct binding *b = &bindings[expected];
    const path scene = scene_of_room(s, b->name, pillar_room);
    trial t;
    view start;
    const bool ready = trial_begin_looking(&t, s, &scene) && stands_still(&t, &start);
    const KeySym key = trial_key_for(&t, (movement)expected);
    const sentence label = label_of(key);
    const motion m = ready ? press(&t, &start, key) : (motion){0};
    const move made = move_of(m, expected);
    const bool wrong = made == STILL || (made != expected && made != UNCLEAR && is_plain(m));
    result *r = NULL;
    int *chance = wrong ? &left->wrong : &left->unclear;
    bool concluded = true;
    if (t.outcome != OUTCOME_PLAYED || (!ready && !view_has_walls(&t.view))) {
        record_unmeasured(&t, b->name);
    } else if (ready ? made != expected && --*chance > 0 : --left->unsteady > 0) {
        concluded = false;
    } else if (!ready) {
        record_verdict(&t, b->name, SKIP, "the pillar ahead is hidden, or moves with no key held");
    } else if (made == expected) {
        record_verdict(&t, b->name, PASS, "%s %s", label.text, b->does);
    } else if (!wrong) {
        r = record_verdict(&t, b->name, NOTE,
                           "what %s does is unclear: it may be too fast to follow", label.text);
    } else {
        r = record_verdict(&t, b->name, FAIL, "%s %s, but should %s", label.text,
                           made == STILL ? "does nothing" : bindings[made].does, b->should);
        result_blame(r, GRAVITY_WRONG, "%s",
                     t.controls.unresponsive ? "no key moves the player"
                     : expected >= TURN_LEFT
                         ? "the arrows do not turn the player the right way"
                         : "W, A, S and D do not move the player the right way");
    }
    evidence_replay(r, &t, b->button);
    trial_end(&t);
    return concluded;
}

// Where the walls cannot be read, it can still be seen whether a key does anything.
static void try_key_unread(suite *s, move expected) {
    const char *name = bindings[expected].name;
    const path scene = scene_of_room(s, name, pillar_room);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    thumbnail before;
    thumbnail_take(&before, &t.image.picture);
    const KeySym key = trial_key_for(&t, (movement)expected);
    if (t.outcome == OUTCOME_PLAYED && measure_shows_room(&t.image.picture) &&
        !trial_changes(&t, &before, FAINT, LONGEST_HOLD_MS) &&
        trial_hold_exactly(&t, key, 2 * LONGEST_HOLD_MS) &&
        trial_changes(&t, &before, FAINT, LONGEST_HOLD_MS)) {
        record_verdict(
            &t, name, NOTE,
            "%s moves the view; which way cannot be told until the textures are drawn whole",
            label_of(key).text);
    } else {
        record_unmeasured(&t, name);
    }
    trial_end(&t);
}

void check_keys(suite *s) {
    for (move m = FORWARD; m < COUNT_OF(bindings); m++) {
        if (!check_begins_in_game(s, bindings[m].name, REQUIRES_PLAY)) {
            continue;
        }
        if (!s->profile.shows_walls) {
            try_key_unread(s, m);
        } else {
            // The search for the controls has given such a program its second chance.
            chances left = {
                .wrong = s->profile.controls.unresponsive ? 1 : 2, .unclear = 4, .unsteady = 3};
            while (!try_key(s, m, &left)) {
            }
        }
    }
    check_key_release(s);
}

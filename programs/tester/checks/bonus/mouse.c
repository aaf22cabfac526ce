// Whether the mouse turns the view the way that it moves. The player looks down a corridor, and the
// turn is read from how its walls slide across the window.
#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/bonus/parts.h"
#include "tester/checks/bonus/verdicts.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

#include <math.h>

#define MOUSE_CHECK "bonus/mouse"

enum { LEFTWARDS = -1, RIGHTWARDS = 1 };
enum { LONGEST_STEP = 60, REST_MS = 200, LAG_MS = 300, TAP_MS = 70 };

static const room corridor = {MARK_NORTH, .ahead = 4, .aside = 1, .behind = 4};
static const double PLAIN_TURN = 0.06; // of the window's width

// What a program may ask for before the mouse turns the view.
static const struct grip {
    const char *words;
    unsigned button; // stays down; a program that captures the mouse at a click takes this for one
} grips[] = {
    {"", 0},
    {", once the left button is pressed", Button1},
};

// How far the walls have moved to the left, as a fraction of the width. It does not matter which
// texture is on which side.
static double turn_between(const view *before, const view *after) {
    double sums[2][MARK_NONE + 1] = {0}, counts[2][MARK_NONE + 1] = {0};
    const view *views[] = {before, after};
    for (int i = 0; i < 2; i++) {
        for (int x = 0; x < views[i]->width; x++) {
            sums[i][views[i]->columns[x].side] += (double)x / views[i]->width;
            counts[i][views[i]->columns[x].side]++;
        }
    }
    double total = 0;
    int shared = 0;
    for (mark side = MARK_NORTH; side <= MARK_WEST; side++) {
        if (20 * fmin(counts[0][side], counts[1][side]) > before->width) {
            total += sums[0][side] / counts[0][side] - sums[1][side] / counts[1][side];
            shared++;
        }
    }
    return shared ? total / shared : 0;
}

static double turn_since(view *last, const trial *t) {
    const double turn = turn_between(last, &t->view);
    *last = view_has_walls(&t->view) ? t->view : *last;
    return view_has_walls(&t->view) ? turn : 0;
}

// The steps start small, since a view that spins cannot be followed.
static double sweep(trial *t, int direction) {
    view last = t->view;
    double turn = 0;
    const int reach = (int)t->image.window_width / 2;
    for (int moved = 0, step = 2; moved < reach && fabs(turn) < PLAIN_TURN; moved += step) {
        step = step < LONGEST_STEP ? step + step / 2 : step;
        if (!trial_move_pointer(t, direction * step, 0)) {
            return 0;
        }
        trial_capture(t);
        turn += turn_since(&last, t);
    }
    if (fabs(turn) < PLAIN_TURN && trial_wait(t, LAG_MS) && trial_next_frame(t)) {
        turn += turn_since(&last, t);
    }
    return turn;
}

// Many programs jump at the first motion, having no earlier position to compare it with.
static bool take_hold(trial *t, const struct grip *grip) {
    const point middle = {(int)t->image.window_width / 2, (int)t->image.window_height / 2};
    if (grip->button) {
        x11_send_button(&t->suite->x11, t->window, middle, grip->button, true);
    }
    return trial_move_pointer(t, 1, 0) && trial_move_pointer(t, -1, 0) && trial_wait(t, TAP_MS) &&
           trial_settle(t);
}

static bool is_at_rest(trial *t) {
    const view before = t->view;
    return trial_wait(t, REST_MS) && trial_next_frame(t) &&
           fabs(turn_between(&before, &t->view)) < PLAIN_TURN / 6;
}

typedef enum response { RESPONSE_NONE, RESPONSE_RIGHT, RESPONSE_REVERSED, RESPONSE_DRIFT } response;

// Each direction has a trial of its own: some programs turn for as long as the pointer is off
// centre.
static response try_direction(trial *t, suite *s, const struct grip *grip, int direction) {
    const path scene = scene_of_room(s, MOUSE_CHECK, corridor);
    if (!trial_begin_looking(t, s, &scene) || !take_hold(t, grip) || !is_at_rest(t)) {
        return RESPONSE_DRIFT;
    }
    const double turn = direction * sweep(t, direction);
    return fabs(turn) < PLAIN_TURN ? RESPONSE_NONE : turn > 0 ? RESPONSE_RIGHT : RESPONSE_REVERSED;
}

static void record(const trial *t, const struct grip *grip, response right, response left) {
    if (record_if_ended(t, MOUSE_CHECK, "when the mouse was used")) {
        return;
    }
    if (right == RESPONSE_RIGHT && left == RESPONSE_RIGHT) {
        record_verdict(t, MOUSE_CHECK, PASS, "the mouse turns the view left and right%s",
                       grip->words);
    } else if (right == RESPONSE_REVERSED && left == RESPONSE_REVERSED) {
        record_broken(t, MOUSE_CHECK, "the mouse turns the view the wrong way",
                      sentence_of("moving the mouse right turns the view left, and moving it left "
                                  "turns the view right"));
    } else if (right == RESPONSE_DRIFT || left == RESPONSE_DRIFT) {
        record_verdict(t, MOUSE_CHECK, SKIP,
                       "the view is hidden, or turns while the mouse is at rest");
    } else if (right == RESPONSE_NONE && left == RESPONSE_NONE) {
        record_verdict(
            t, MOUSE_CHECK, NOTE,
            "the mouse does not turn the view: this bonus is absent, or a key switches it on");
    } else {
        record_verdict(t, MOUSE_CHECK, NOTE, "the mouse was seen to turn the view only one way");
    }
}

void check_mouse(suite *s) {
    if (!check_begins(s, MOUSE_CHECK, REQUIRES_WALLS)) {
        return;
    }
    if (s->x11.borrowed) {
        suite_record(s, MOUSE_CHECK, SKIP,
                     "under --display the pointer is yours, and is left alone");
        return;
    }
    trial t;
    const struct grip *grip = grips;
    response right = try_direction(&t, s, grip, RIGHTWARDS);
    while (right == RESPONSE_NONE && t.outcome == OUTCOME_PLAYED &&
           grip + 1 < grips + COUNT_OF(grips)) {
        trial_end(&t);
        right = try_direction(&t, s, ++grip, RIGHTWARDS);
    }
    response left = right;
    if (right == RESPONSE_RIGHT || right == RESPONSE_REVERSED) {
        trial_end(&t);
        left = try_direction(&t, s, grip, LEFTWARDS);
    }
    record(&t, grip, right, left);
    trial_end(&t);
}

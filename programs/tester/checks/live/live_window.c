// The window is hidden and shown again. X forgets what a hidden window showed, so the program must
// draw it again: in every turn of its loop, or when it gets an Expose event.
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/checks/live/live.h"
#include "tester/system/x11_window_manager.h"
#include "tester/trial/interact.h"
#include "tester/trial/response.h"

enum { HIDDEN_MS = 150, LONGEST_REDRAW_MS = 2500 };

typedef struct snapshot {
    int columns; // that show a wall
    thumbnail picture;
} snapshot;

// The view need not be the same: a program that captures the mouse may turn when it gets it back.
static bool picture_returns(trial *t, int columns_before) {
    const uint32_t timeout_ms = suite_timeout_ms(t->suite);
    const uint32_t until =
        child_age(&t->child) + (timeout_ms < LONGEST_REDRAW_MS ? timeout_ms : LONGEST_REDRAW_MS);
    while (trial_next_frame(t) && child_age(&t->child) < until) {
        if (t->window && 4 * t->view.found > 3 * columns_before) {
            return true;
        }
    }
    return false;
}

static void judge_return(trial *t, const char *name, const char *hidden, const snapshot *before) {
    const bool returned = picture_returns(t, before->columns);
    const bool empty = !trial_shows_something(t);
    const bool responds =
        returned && trial_settle(t) && trial_responds(t, suite_timeout_ms(t->suite));
    if (record_end_of_play(t, name, sentence_of("when its window was %s", hidden).text, FAIL)) {
        return;
    }
    if (responds) {
        record_verdict(t, name, PASS, "after the window is %s, the picture is back and keys work",
                       hidden);
    } else if (!returned && empty) {
        result *r = record_verdict(t, name, FAIL,
                                   "the window stays black after it is %s: draw in the loop hook, "
                                   "or on Expose. A desktop with a compositor may hide this",
                                   hidden);
        result_blame(r, GRAVITY_WRONG, "the window is not drawn again after it was hidden");
    } else if (!returned || thumbnail_change(&before->picture, &t->image.picture) > 0) {
        record_verdict(t, name, NOTE,
                       "after the window is %s, the game does not go on: is it paused?", hidden);
    } else {
        result *r = record_verdict(t, name, FAIL, "no key works after the window is %s", hidden);
        result_blame(r, GRAVITY_WRONG, "the keys stop working after the window was hidden");
    }
}

// Returns false if the check is skipped.
static bool prepare(const trial *t, const char *name, snapshot *before) {
    if (t->suite->x11.borrowed) {
        record_verdict(t, name, SKIP, "windows on your own display are left where they are");
        return false;
    }
    before->columns = t->view.found;
    thumbnail_take(&before->picture, &t->image.picture);
    return true;
}

void judge_covering(trial *t, const char *name) {
    snapshot before;
    if (prepare(t, name, &before)) {
        const Window cover = x11_cover(&t->suite->x11, t->window);
        trial_wait(t, HIDDEN_MS);
        x11_uncover(&t->suite->x11, t->window, cover);
        judge_return(t, name, "covered and uncovered", &before);
    }
}

void judge_minimising(trial *t, const char *name) {
    snapshot before;
    if (prepare(t, name, &before)) {
        x11_minimise(&t->suite->x11, t->window);
        trial_wait(t, HIDDEN_MS);
        x11_restore(&t->suite->x11, t->window);
        judge_return(t, name, "minimised and restored", &before);
    }
}

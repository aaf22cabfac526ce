// The two ways to quit: Esc, and closing the window.
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/in_game.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"
#include "tester/trial/response.h"

enum { PROBE_MS = 1000 };

// A menu need not answer Esc. Without walls, only keys that work tell a game from a menu.
static bool may_be_in_menu(trial *t) {
    return t->controls.stuck_in_menu || (!t->suite->profile.shows_walls &&
                                         trial_shows_something(t) && !trial_responds(t, PROBE_MS));
}

static void record_ignored(trial *t, const char *name, const char *what, quit_method how) {
    if (how == QUIT_ESCAPE && may_be_in_menu(t)) {
        record_verdict(t, name, SKIP, "%s", STUCK_IN_MENU);
        return;
    }
    result *r = record_verdict(t, name, FAIL, "hung: still running %u seconds after %s",
                               t->limit_ms / 1000, what);
    result_blame(r, GRAVITY_HANG, "%s does not end the program", what);
}

static void try_exit(suite *s, const char *name, const char *what, quit_method how) {
    if (!check_begins(s, name, REQUIRES_PLAY)) {
        return;
    }
    const path scene = scene_of_map(s, name, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    if (t.outcome != OUTCOME_PLAYED) {
        record_unmeasured(&t, name);
    } else if (!trial_quit(&t, how)) {
        record_ignored(&t, name, what, how);
    } else if (t.outcome == OUTCOME_CRASHED) {
        record_verdict(&t, name, FAIL, "%s after %s", describe_outcome(&t).text, what);
    } else if (child_printed(&t.child, "X Error of failed request")) {
        result *r = record_verdict(
            &t, name, FAIL, "died of an X error after %s: it used a window that was gone", what);
        result_blame(r, GRAVITY_CRASH, "the window is used after it is destroyed");
    } else {
        record_verdict(&t, name, t.child.status == 0 ? PASS : NOTE,
                       "%s ends it, with exit status %d", what, t.child.status);
    }
    trial_end(&t);
}

void check_quitting(suite *s) {
    try_exit(s, "exit/escape", "Esc", QUIT_ESCAPE);
    try_exit(s, "exit/close", "the window's close button", QUIT_CLOSE);
}

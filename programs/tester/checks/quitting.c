// The two ways to leave.
#include "tester/checks/calibrate.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

static void try_exit(suite *s, const char *name, const char *what, farewell how) {
    if (!check_begins(s, name, NEED_PLAY)) {
        return;
    }
    const path scene = scene_of_map(s, name, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (manner){0});
    if (t.outcome != OUTCOME_PLAYED) {
        conclude_unseen(&t, name);
    } else if (!trial_leave(&t, how)) {
        conclude(&t, name, FAIL, "hung: still running %u seconds after %s", t.limit_ms / 1000,
                 what);
    } else if (t.outcome == OUTCOME_CRASHED) {
        conclude(&t, name, FAIL, "%s after %s", account_of(&t).text, what);
    } else if (child_said(&t.child, "X Error of failed request")) {
        conclude(&t, name, FAIL, "died of an X error after %s: it used a window that was gone",
                 what);
    } else {
        conclude(&t, name, t.child.status == 0 ? PASS : NOTE, "%s ends it, with exit status %d",
                 what, t.child.status);
    }
    trial_end(&t);
}

void check_exits(suite *s) {
    try_exit(s, "exit/escape", "Esc", FAREWELL_ESCAPE);
    try_exit(s, "exit/close", "the window's close button", FAREWELL_CLOSE);
}

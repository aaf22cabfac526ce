// Wrong calls, and a call with no display.
#include "tester/checks/calibrate.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

#include <string.h>

static void try_call(suite *s, const char *name, const char *what, const path *scene, manner how) {
    trial t;
    trial_begin(&t, s, scene, how);
    const sentence words = account_words(&t);
    const bool like_plain = t.outcome == s->habits.outcome && t.outcome != OUTCOME_PLAYED &&
                            strcmp(words.text, s->habits.words.text) == 0;
    // The assignment asks for `Error` only of a bad scene, so a line of usage is no failure.
    const bool explained = t.outcome == OUTCOME_SILENT && words.text[0];
    const bool has_menu = t.outcome == OUTCOME_PLAYED && s->asked->bonus;
    if (like_plain) {
        conclude(&t, name, SKIP, "%s, but a right call fares no better", account_of(&t).text);
    } else if (t.outcome == OUTCOME_REJECTED) {
        conclude(&t, name, PASS, "rejected properly: a call with %s", what);
    } else if (explained || has_menu) {
        conclude(&t, name, NOTE, "%s: a call with %s", account_of(&t).text, what);
    } else {
        conclude(&t, name, FAIL, "%s: a call with %s must be rejected", account_of(&t).text, what);
    }
    trial_end(&t);
}

static void try_without_display(suite *s, const char *name) {
    const path scene = scene_of_map(s, name, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (manner){.no_display = true});
    if (t.outcome == OUTCOME_CRASHED) {
        conclude(&t, name, FAIL, "%s with no DISPLAY; mlx_init returns NULL then",
                 account_of(&t).text);
    } else {
        conclude(&t, name, t.outcome == OUTCOME_HUNG ? NOTE : PASS, "%s with no DISPLAY",
                 t.outcome == OUTCOME_HUNG ? account_of(&t).text : "ended without a crash");
    }
    trial_end(&t);
}

void check_calls(suite *s) {
    const path nothing = {""};
    if (check_begins(s, "call/no-argument", NEED_ENDING)) {
        try_call(s, "call/no-argument", "no argument", &nothing, (manner){.no_scene = true});
    }
    if (check_begins(s, "call/empty-argument", NEED_ENDING)) {
        try_call(s, "call/empty-argument", "an empty argument", &nothing, (manner){0});
    }
    if (check_begins(s, "call/two-arguments", NEED_ENDING)) {
        const path scene = scene_of_map(s, "call/two-arguments", PLAIN_MAP);
        try_call(s, "call/two-arguments", "two scenes", &scene, (manner){.extra = scene.text});
    }
    if (check_begins(s, "call/no-display", NEED_ENDING)) {
        try_without_display(s, "call/no-display");
    }
}

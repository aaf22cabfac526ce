// Wrong arguments, and a start with no display.
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

#include <string.h>

static void try_call(suite *s, const char *name, const char *what, const path *scene,
                     launch_options how) {
    trial t;
    trial_begin(&t, s, scene, how);
    const sentence words = program_output(&t);
    const bool like_plain = t.outcome == s->profile.outcome && t.outcome != OUTCOME_PLAYED &&
                            strcmp(words.text, s->profile.words.text) == 0;
    const sentence did = describe_outcome(&t);
    if (like_plain) {
        record_verdict(&t, name, SKIP, "%s, but a right call fares no better", did.text);
    } else if (t.outcome == OUTCOME_REJECTED) {
        record_verdict(&t, name, PASS, "rejected properly: a call with %s", what);
    } else if (t.outcome == OUTCOME_CRASHED || t.outcome == OUTCOME_HUNG) {
        record_verdict(&t, name, FAIL, "%s: a call with %s", did.text, what);
    } else {
        // The assignment says what the first argument is, and nothing about a wrong call.
        record_verdict(&t, name, NOTE,
                       "%s: a call with %s may be refused in any way, or not at all", did.text,
                       what);
    }
    trial_end(&t);
}

static void try_without_display(suite *s, const char *name) {
    const path scene = scene_of_map(s, name, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){.no_display = true});
    if (t.outcome == OUTCOME_CRASHED) {
        record_verdict(&t, name, FAIL, "%s with no DISPLAY; mlx_init returns NULL then",
                       describe_outcome(&t).text);
    } else if (t.outcome == OUTCOME_HUNG) {
        record_verdict(&t, name, FAIL, "%s with no DISPLAY", describe_outcome(&t).text);
    } else {
        record_verdict(&t, name, PASS, "ended without a crash with no DISPLAY");
    }
    trial_end(&t);
}

void check_command_line(suite *s) {
    const path nothing = {""};
    if (check_begins(s, "call/no-argument", REQUIRES_ENDING)) {
        try_call(s, "call/no-argument", "no argument", &nothing,
                 (launch_options){.no_scene = true});
    }
    if (check_begins(s, "call/empty-argument", REQUIRES_ENDING)) {
        try_call(s, "call/empty-argument", "an empty argument", &nothing, (launch_options){0});
    }
    if (check_begins(s, "call/two-arguments", REQUIRES_ENDING)) {
        const path scene = scene_of_map(s, "call/two-arguments", PLAIN_MAP);
        try_call(s, "call/two-arguments", "two scenes", &scene,
                 (launch_options){.extra = scene.text});
    }
    if (check_begins(s, "call/no-display", REQUIRES_ENDING)) {
        try_without_display(s, "call/no-display");
    }
}

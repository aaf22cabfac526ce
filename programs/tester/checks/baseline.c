#include "tester/checks/baseline.h"

#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

#define PLAIN_CHECK "parse/valid/plain"

static profile try_format(suite *s, texture_format format) {
    s->profile = (profile){.form.format = format};
    textures_write(&s->workspace, format);
    const path scene = scene_of_map(s, PLAIN_CHECK, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    profile p = {
        .known = true,
        .form.format = format,
        .outcome = t.outcome,
        .description = describe_outcome(&t),
        .words = program_output(&t),
        .draws = trial_shows_something(&t),
        .shows_walls = view_has_walls(&t.view),
    };
    if (p.shows_walls) {
        p.controls = t.controls;
        p.start_ms = child_age(&t.child);
        p.title_ms = p.start_ms - t.window_ms;
    }
    trial_end(&t);
    return p;
}

static void calibrate(suite *s) {
    if (s->profile.known) {
        return;
    }
    profile p = try_format(s, TEXTURE_XPM);
    for (texture_format other = TEXTURE_XPM + 1; other < TEXTURE_FORMAT_COUNT; other++) {
        if (s->x11.display && p.outcome != OUTCOME_PLAYED && p.outcome != OUTCOME_HUNG) {
            const profile with_other = try_format(s, other);
            p = with_other.outcome == OUTCOME_PLAYED ? with_other : p;
        }
    }
    s->profile = p;
}

bool check_begins(suite *s, const char *name, requirement n) {
    if (!suite_wants(s, name)) {
        return false;
    }
    calibrate(s);
    const profile *p = &s->profile;
    const bool broken =
        p->outcome == OUTCOME_HUNG || (p->outcome == OUTCOME_CRASHED && s->x11.display);
    if (!s->x11.display && n != REQUIRES_ENDING) {
        suite_record(s, name, SKIP, s->no_display.text);
    } else if (broken || (p->outcome != OUTCOME_PLAYED && n != REQUIRES_ENDING)) {
        suite_record(s, name, SKIP, "the program does not play the plain scene");
    } else if (n == REQUIRES_WALLS && !p->shows_walls) {
        suite_record(s, name, SKIP, "the marked textures could not be found in the window");
    } else {
        return true;
    }
    return false;
}

void check_plain_scene(suite *s) {
    if (!suite_wants(s, PLAIN_CHECK)) {
        return;
    }
    calibrate(s);
    if (!s->x11.display) {
        suite_record(s, PLAIN_CHECK, SKIP, s->no_display.text);
        return;
    }
    // Once more, for the evidence.
    const path scene = scene_of_map(s, PLAIN_CHECK, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    const char *format = texture_format_name(s->profile.form.format);
    if (t.outcome != OUTCOME_PLAYED) {
        record_verdict(&t, PLAIN_CHECK, FAIL,
                       "%s: the plainest scene must play, with XPM, PNG or XPM42",
                       describe_refusal(&t).text);
    } else if (!s->profile.shows_walls) {
        record_verdict(&t, PLAIN_CHECK, NOTE, "played, with %s textures, but %s", format,
                       s->profile.draws ? "they could not be found in the window"
                                        : "the window stays empty");
    } else {
        record_verdict(&t, PLAIN_CHECK, PASS, "played, with %s textures, in a window of %u by %u",
                       format, t.image.window_width, t.image.window_height);
    }
    trial_end(&t);
}

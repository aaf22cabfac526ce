#include "tester/checks/calibrate.h"

#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

#define PLAIN_CHECK "parse/valid/plain"

static habits try_format(suite *s, texture_format format) {
    s->habits = (habits){.format = format};
    textures_write(&s->workspace, format);
    const path scene = scene_of_map(s, PLAIN_CHECK, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (manner){0});
    habits h = {
        .known = true,
        .format = format,
        .outcome = t.outcome,
        .account = account_of(&t),
        .words = account_words(&t),
        .draws = trial_shows_something(&t),
        .shows_walls = view_has_walls(&t.view),
    };
    if (h.shows_walls) {
        h.nudge = t.nudge;
        h.start_ms = child_age(&t.child);
        h.title_ms = h.start_ms - t.window_ms;
    }
    trial_end(&t);
    return h;
}

static void acquaint(suite *s) {
    if (s->habits.known) {
        return;
    }
    habits h = try_format(s, TEXTURE_XPM);
    if (s->desk.display && h.outcome != OUTCOME_PLAYED && h.outcome != OUTCOME_HUNG) {
        const habits with_png = try_format(s, TEXTURE_PNG);
        h = with_png.outcome == OUTCOME_PLAYED ? with_png : h;
    }
    s->habits = h;
}

bool check_begins(suite *s, const char *name, need n) {
    if (!suite_wants(s, name)) {
        return false;
    }
    acquaint(s);
    const habits *h = &s->habits;
    const bool broken =
        h->outcome == OUTCOME_HUNG || (h->outcome == OUTCOME_CRASHED && s->desk.display);
    if (!s->desk.display && n != NEED_ENDING) {
        suite_record(s, name, SKIP, s->no_display.text);
    } else if (broken || (h->outcome != OUTCOME_PLAYED && n != NEED_ENDING)) {
        suite_record(s, name, SKIP, "the program does not play the plain scene");
    } else if (n == NEED_WALLS && !h->shows_walls) {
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
    acquaint(s);
    if (!s->desk.display) {
        suite_record(s, PLAIN_CHECK, SKIP, s->no_display.text);
        return;
    }
    // Once more, for the evidence.
    const path scene = scene_of_map(s, PLAIN_CHECK, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (manner){0});
    const char *format = s->habits.format == TEXTURE_PNG ? "PNG" : "XPM";
    if (t.outcome != OUTCOME_PLAYED) {
        conclude(&t, PLAIN_CHECK, FAIL, "%s: the plainest scene must play, with XPM or with PNG",
                 account_of_refusal(&t).text);
    } else if (!s->habits.shows_walls) {
        conclude(&t, PLAIN_CHECK, NOTE, "played, with %s textures, but %s", format,
                 s->habits.draws ? "they could not be found in the window"
                                 : "the window stays empty");
    } else {
        conclude(&t, PLAIN_CHECK, PASS, "played, with %s textures, in a window of %u by %u", format,
                 t.shot.window_width, t.shot.window_height);
    }
    trial_end(&t);
}

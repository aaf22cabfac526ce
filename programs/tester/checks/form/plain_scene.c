// The first check: whether the plain scene plays, in any form.
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/form/form_attempt.h"
#include "tester/checks/form/form_faults.h"
#include "tester/checks/form/form_search.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

#include <stdlib.h>

// The log of the attempts takes the place of what the program printed, since it quotes that.
static void record_refusal(const trial *t, size_t attempts, char **log) {
    const sentence others = sentence_of(", and none of %zu other forms played", attempts - 1);
    const bool searched = attempts > 1 && t->suite->profile.outcome != OUTCOME_PLAYED;
    result *r = record_verdict(t, PLAIN_CHECK, FAIL, "%s: the plainest scene must play%s",
                               describe_refusal(t).text, searched ? others.text : "");
    result_blame(r, GRAVITY_BLOCKING, "the plainest scene does not play");
    if (r && searched && *log) {
        free(r->output);
        r->output = *log;
        *log = NULL;
    }
}

static void record_play(const trial *t) {
    const profile *p = &t->suite->profile;
    const char *format = texture_format_name(p->form.format);
    const sentence needs = form_describe(&p->form, UINT32_MAX);
    const sentence only = sentence_of("%s%s", needs.text[0] ? ", and only with " : "", needs.text);
    if (!p->shows_walls) {
        record_verdict(
            t, PLAIN_CHECK, NOTE, "played, with %s textures%s, but %s", format, only.text,
            p->draws ? "they could not be found in the window" : "the window stays empty");
    } else if (needs.text[0]) {
        record_verdict(t, PLAIN_CHECK, NOTE,
                       "played, with %s textures%s. The parse/form checks judge that, and every "
                       "other check uses this form",
                       format, only.text);
    } else {
        record_verdict(t, PLAIN_CHECK, PASS, "played, with %s textures, in a window of %u by %u",
                       format, t->image.window_width, t->image.window_height);
    }
}

static void judge_plain_scene(suite *s) {
    char *log = NULL;
    size_t length;
    FILE *out = open_memstream(&log, &length);
    const size_t attempts = s->profile.known ? 0 : form_search(s, out);
    if (out) {
        fclose(out);
    }
    if (s->x11.display) {
        // Once more, for the evidence.
        const path scene = scene_of_map(s, PLAIN_CHECK, PLAIN_MAP);
        trial t;
        trial_begin(&t, s, &scene, (launch_options){0});
        if (t.outcome == OUTCOME_PLAYED) {
            record_play(&t);
        } else {
            record_refusal(&t, attempts, &log);
        }
        trial_end(&t);
    } else {
        suite_record(s, PLAIN_CHECK, SKIP, s->no_display.text);
    }
    free(log);
}

void check_plain_scene(suite *s) {
    if (suite_wants(s, PLAIN_CHECK)) {
        judge_plain_scene(s);
    }
    check_form_faults(s);
}

#include "tester/checks/form/form_faults.h"

#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/evidence.h"
#include "tester/checks/form/form_attempt.h"
#include "tester/checks/picture/texture_sizes.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"

typedef struct form_fault {
    const char *name;
    const char *plain; // what the plain form has; follows "a scene with"
    uint32_t traits;   // which change that
    uint32_t open;     // the assignment does not forbid a program to demand these
} form_fault;

static const form_fault faults[] = {
    {"parse/form/final-newline", "one newline after its last row", FORM_ENDING, 0},
    {"parse/form/blank-lines", "blank lines before the colours and the map", FORM_BLANK_LINES, 0},
    {"parse/form/element-order", "the order NO, SO, WE, EA, F, C", FORM_ORDER, 0},
    {"parse/form/six-elements", "six elements and no more", FORM_MORE_ELEMENTS, 0},
    {"parse/form/map-shape", "a map of 7 by 6 cells", FORM_MAP_SHAPE, 0},
    {"parse/form/scene-path", "an absolute path that has capitals, digits and hyphens",
     FORM_SCENE_PATH, 0},
    {"parse/form/texture-path", "absolute paths to its textures", FORM_TEXTURE_PATH,
     FORM_TEXTURES_FROM_SCENE},
    {"parse/form/texture-encoding", "textures encoded in the plainest way", FORM_XPM_FLAVOUR,
     FORM_XPM_FLAVOUR},
    {"parse/form/texture-size", "textures of 64 by 64", FORM_TEXTURE_SIZE, FORM_TEXTURE_SIZE},
};

static scene_form without(scene_form form, uint32_t traits) {
    form.traits &= ~traits;
    return form;
}

// The assignment's own example has paths like ./north.xpm, and a program may insist on those.
static bool plays_example_paths(suite *s) {
    const profile known = s->profile;
    scene_form example = without(known.form, FORM_TEXTURE_PATH);
    example.traits |= FORM_TEXTURES_DOT_SLASH;
    const bool as_found = known.form.traits == example.traits;
    const bool plays = as_found || attempt_quickly(s, example, &known).quality > PLAY_NONE;
    s->profile = known;
    return plays;
}

// The plain scene is tried once more without these traits, which confirms that they are needed.
static void judge_fault(suite *s, const form_fault *f) {
    const scene_form form = s->profile.form;
    const sentence needs = form_describe(&form, f->traits);
    // The subject lets a bonus change the format.
    const bool open = form.traits & f->open ||
                      (form.traits & f->traits & FORM_DOOR && s->options->bonus) ||
                      (f->traits == FORM_TEXTURE_PATH && plays_example_paths(s));
    form_use(s, without(form, f->traits));
    const path scene = scene_of_map(s, f->name, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    const bool refused = t.outcome == OUTCOME_REJECTED || t.outcome == OUTCOME_SILENT;
    const sentence did = sentence_of("%s: a scene with %s", describe_refusal(&t).text, f->plain);
    if (t.outcome == OUTCOME_PLAYED) {
        record_verdict(&t, f->name, NOTE, "%s, but not as well as one with %s", did.text,
                       needs.text);
    } else if (open && refused) {
        record_verdict(&t, f->name, NOTE,
                       "%s. It plays only with %s, which the assignment leaves open", did.text,
                       needs.text);
    } else {
        result *r = record_verdict(&t, f->name, FAIL, "%s must play. It plays only with %s",
                                   did.text, needs.text);
        result_blame(r, GRAVITY_BLOCKING, "a scene plays only with %s", needs.text);
    }
    trial_end(&t);
    form_use(s, form);
}

void check_form_faults(suite *s) {
    for (const form_fault *f = faults; f < faults + COUNT_OF(faults); f++) {
        if (!check_begins(s, f->name, REQUIRES_PLAY)) {
            continue;
        }
        if (!(s->profile.form.traits & f->traits)) {
            suite_record(s, f->name, PASS, sentence_of("played: a scene with %s", f->plain).text);
        } else if (f->traits == FORM_TEXTURE_SIZE && s->profile.shows_walls) {
            judge_usual_texture_size(s, f->name);
        } else {
            judge_fault(s, f);
        }
    }
}

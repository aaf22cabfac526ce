// The four starting directions. The room is square, with one pillar ahead and to the left, so its
// shape alone says which way the player faces. Only then does the texture in view mean anything.
#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/launch.h"
#include "tester/vision/measure.h"

// Of the pairs of columns: how many the pillar must cover, and how many must be known to miss it.
static const double PILLAR_SHARE = 0.06, ENOUGH_KNOWN = 0.85;

typedef struct observation {
    bool taken;
    bool faces_ahead, mirrored_view, upside_down;
    mark front;
    stripes stripes;
} observation;

typedef struct direction_results {
    suite *suite;
    observation observations[SIDES];
} direction_results;

// The caller ends the trial. Returns whether there were walls to measure.
static bool look(direction_results *all, mark facing, const char *name, trial *t) {
    const room r = {facing,      .ahead = 4,        .aside = 4,
                    .behind = 4, .pillar_ahead = 3, .pillar_left = 1};
    const path scene = scene_of_room(all->suite, name, r);
    observation *s = &all->observations[facing];
    *s = (observation){.taken = true};
    if (!trial_begin_looking(t, all->suite, &scene)) {
        return false;
    }
    const symmetry b = measure_symmetry(&t->view);
    const bool left = b.left_nearer > PILLAR_SHARE, right = b.right_nearer > PILLAR_SHARE;
    s->faces_ahead = left != right && !t->controls.wake_turns;
    s->mirrored_view = right && !left;
    s->front = view_front(&t->view);
    s->upside_down = measure_upside_down(&t->view, s->front);
    s->stripes = measure_stripes(&t->view, s->front);
    return true;
}

static void check_start(direction_results *all, mark facing) {
    const sentence name = sentence_of("picture/start/%s", side_names[facing]);
    if (!check_begins(all->suite, name.text, REQUIRES_WALLS)) {
        return;
    }
    trial t;
    const char letter = side_elements[facing][0];
    const bool seen = look(all, facing, name.text, &t);
    const symmetry b = seen ? measure_symmetry(&t.view) : (symmetry){0};
    if (!seen) {
        record_unmeasured(&t, name.text);
    } else if (t.controls.wake_turns) {
        record_verdict(&t, name.text, SKIP, "the click that starts the game also turns the player");
    } else if (all->observations[facing].faces_ahead) {
        record_verdict(&t, name.text, PASS, "%c starts facing %s", letter, side_names[facing]);
    } else if (b.known > ENOUGH_KNOWN && b.left_nearer + b.right_nearer < PILLAR_SHARE / 3) {
        result *r = record_verdict(&t, name.text, FAIL,
                                   "%c does not start facing %s: the pillar there is not in view",
                                   letter, side_names[facing]);
        result_blame(r, GRAVITY_WRONG, "the player starts facing the wrong way");
    } else {
        record_verdict(&t, name.text, NOTE, "which way %c faces is unclear from the picture",
                       letter);
    }
    trial_end(&t);
}

// Each of these is asked of every direction in which the player faces the right way.
typedef struct question {
    const char *name;
    bool (*is_wrong)(const direction_results *all, mark facing);
    const char *right, *wrong, *advice;
} question;

static bool view_is_mirrored(const direction_results *all, mark facing) {
    return all->observations[facing].mirrored_view;
}

static bool texture_is_mirrored(const direction_results *all, mark facing) {
    const stripes *s = &all->observations[facing].stripes;
    return s->backwards >= STRIPES && s->backwards > 2 * s->forwards;
}

static bool texture_is_upside_down(const direction_results *all, mark facing) {
    return all->observations[facing].upside_down;
}

static mark texture_expected(mark facing, cub_faces faces) {
    return faces == CUB_FACES_INWARD ? facing : (facing + SIDES / 2) % SIDES;
}

static bool texture_is_misplaced(const direction_results *all, mark facing) {
    return all->observations[facing].front != texture_expected(facing, all->suite->profile.faces);
}

// The convention is whichever most directions follow, and on a tie, the one that north follows.
static void infer_faces(direction_results *all) {
    int outward = 0;
    for (mark facing = MARK_NORTH; facing <= MARK_WEST; facing++) {
        const observation *s = &all->observations[facing];
        const int weight = !s->faces_ahead ? 0 : facing == MARK_NORTH ? 3 : 2;
        outward += s->front == texture_expected(facing, CUB_FACES_OUTWARD) ? weight : 0;
        outward -= s->front == facing ? weight : 0;
    }
    all->suite->profile.faces = outward > 0 ? CUB_FACES_OUTWARD : CUB_FACES_INWARD;
}

static void complete(direction_results *all, const char *name) {
    for (mark facing = MARK_NORTH; facing <= MARK_WEST; facing++) {
        if (!all->observations[facing].taken) {
            trial t;
            look(all, facing, name, &t);
            trial_end(&t);
        }
    }
    infer_faces(all);
}

static void ask(direction_results *all, const question *q) {
    if (!check_begins(all->suite, q->name, REQUIRES_WALLS)) {
        return;
    }
    complete(all, q->name);
    sentence known = {""}, wrong = {""};
    mark example = MARK_NONE;
    for (mark facing = MARK_NORTH; facing <= MARK_WEST; facing++) {
        if (!all->observations[facing].faces_ahead) {
            continue;
        }
        sentence *list = q->is_wrong(all, facing) ? &wrong : &known;
        *list = sentence_of("%s%s%s (%s)", list->text, list->text[0] ? ", " : "",
                            side_names[facing], side_elements[all->observations[facing].front]);
        example = list == &wrong && example == MARK_NONE ? facing : example;
    }
    if (example != MARK_NONE) {
        trial t;
        look(all, example, q->name, &t); // for its frame
        result *r = record_verdict(&t, q->name, FAIL, "%s, looking %s: %s", q->wrong, wrong.text,
                                   q->advice);
        result_blame(r, GRAVITY_WRONG, "%s", q->wrong);
        trial_end(&t);
    } else if (known.text[0]) {
        suite_record(all->suite, q->name, PASS,
                     sentence_of("%s, looking %s", q->right, known.text).text);
    } else {
        suite_record(all->suite, q->name, SKIP, "which way the player faces is unknown");
    }
}

void check_start_directions(suite *s) {
    static const question questions[] = {
        {"picture/view-not-mirrored", view_is_mirrored,
         "what lies to the left is drawn on the left", "the whole view is mirrored",
         "the camera plane points the wrong way"},
        {"picture/texture-sides", texture_is_misplaced, "each side has its own texture",
         "the wrong texture is shown",
         "looking north you may see NO or SO, but all four sides must follow the same convention"},
        {"picture/texture-not-mirrored", texture_is_mirrored, "textures read from left to right",
         "the texture is mirrored", "count its columns from the other end on those faces"},
        {"picture/texture-upright", texture_is_upside_down, "textures are the right way up",
         "the texture is upside down", "its stripes belong at the bottom"},
    };
    direction_results all = {.suite = s};
    for (mark facing = MARK_NORTH; facing <= MARK_WEST; facing++) {
        check_start(&all, facing);
    }
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        ask(&all, &questions[i]);
    }
}

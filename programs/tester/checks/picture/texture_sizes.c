#include "tester/checks/picture/texture_sizes.h"

#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/evidence.h"
#include "tester/checks/picture/wall_comparison.h"
#include "tester/fixtures/scenes.h"
#include "tester/fixtures/textures.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"

enum { PATIENCE_MS = 700 };

typedef struct size_case {
    const char *name;
    const char *what; // follows "textures of"
    uint32_t widths[SIDES], heights[SIDES];
} size_case;

#define ALL_SIDES(n)                                                                               \
    { n, n, n, n }

static const size_case size_cases[] = {
    {"picture/texture-size/100x100", "100 by 100", ALL_SIDES(100), ALL_SIDES(100)},
    {"picture/texture-size/128x32", "128 by 32", ALL_SIDES(128), ALL_SIDES(32)},
    {"picture/texture-size/mixed",
     "a different size on each side",
     {32, 128, 256, 64},
     {32, 128, 256, 64}},
};

// Each case has textures of its own, so that a scene that is kept shows the fault again.
static path write_scene(suite *s, const size_case *c, mark facing) {
    const texture_style style = form_texture_style(&s->profile.form);
    sentence stems[SIDES];
    for (mark side = MARK_NORTH; side <= MARK_WEST; side++) {
        const marked_texture t = {side, c->widths[side], c->heights[side], .banded = true};
        stems[side] = sentence_of("%s%ux%u", side_names[side], t.width, t.height);
        texture_write(&s->workspace, &style, stems[side].text, t);
    }
    const sentence elements =
        sentence_of("NO @%s~\nSO @%s~\nWE @%s~\nEA @%s~\n" COLORS, stems[MARK_NORTH].text,
                    stems[MARK_SOUTH].text, stems[MARK_WEST].text, stems[MARK_EAST].text);
    return scene_of_room(
        s, c->name, (room){facing, .ahead = 4, .aside = 1, .behind = 1, .elements = elements.text});
}

// A frame that differs may be one that is still being drawn, or fading in.
static wall_difference compare_patiently(const wall_samples *right, trial *t) {
    const uint32_t until = child_age(&t->child) + PATIENCE_MS + t->suite->profile.title_ms;
    wall_difference d = walls_compare(right, t);
    while (d.garbled && child_age(&t->child) < until && trial_next_frame(t)) {
        d = walls_compare(right, t);
    }
    return d;
}

static bool take_reference(suite *s, const char *name, mark facing, wall_samples *right) {
    if (!right->taken) {
        const uint32_t side = form_texture_size(&s->profile.form);
        const path scene =
            write_scene(s, &(size_case){name, "", ALL_SIDES(side), ALL_SIDES(side)}, facing);
        trial t;
        if (trial_begin_looking(&t, s, &scene)) {
            *right = walls_sample(&t);
        } else {
            record_unmeasured(&t, name);
        }
        trial_end(&t);
    }
    return right->taken;
}

// Returns false, with nothing recorded, if the picture is right.
static bool record_fault(trial *t, const size_case *c, const wall_samples *right) {
    const wall_difference d =
        t->outcome == OUTCOME_PLAYED ? compare_patiently(right, t) : (wall_difference){0};
    const scene_form *form = &t->suite->profile.form;
    const sentence needs = form_describe(form, FORM_TEXTURE_SIZE);
    const sentence only =
        sentence_of("%s%s", needs.text[0] ? ". It works only with " : "", needs.text);
    result *r = NULL;
    if (t->outcome == OUTCOME_REJECTED || t->outcome == OUTCOME_SILENT) {
        record_verdict(t, c->name, NOTE, "%s: textures of %s may be drawn or rejected%s",
                       describe_refusal(t).text, c->what, only.text);
    } else if (t->outcome != OUTCOME_PLAYED) {
        r = record_verdict(t, c->name, FAIL, "%s with textures of %s%s", describe_outcome(t).text,
                           c->what, only.text);
    } else if (!d.garbled) {
        return false;
    } else if (d.moved) {
        record_verdict(t, c->name, NOTE,
                       "with textures of %s the floor and the ceiling change too, so the walls "
                       "cannot be compared%s",
                       c->what, only.text);
    } else {
        r = record_verdict(
            t, c->name, FAIL,
            "textures of %s are garbled: %.0f%% of the %s wall differs from the same "
            "picture at %u by %u. Use each texture's own width and height%s",
            c->what, 100 * d.fraction, side_elements[d.side], form_texture_size(form),
            form_texture_size(form), only.text);
        result_blame(r, GRAVITY_WRONG, "a texture is not drawn by its own width and height");
    }
    if (needs.text[0]) {
        result_blame(r, GRAVITY_BLOCKING, "a scene plays only with %s", needs.text);
    }
    return true;
}

// `right` keeps the reference frames, looking north and looking south, from one case to the next.
static void judge_size(suite *s, const size_case *c, wall_samples right[2]) {
    // One look shows three sides, which is enough unless each has a size of its own.
    const size_t looks = c->widths[MARK_NORTH] == c->widths[MARK_SOUTH] ? 1 : 2;
    for (size_t look = 0; look < looks; look++) {
        const mark facing = look == 0 ? MARK_NORTH : MARK_SOUTH;
        if (!take_reference(s, c->name, facing, &right[look])) {
            return;
        }
        const path scene = write_scene(s, c, facing);
        trial t;
        trial_begin(&t, s, &scene, (launch_options){0});
        const bool recorded = record_fault(&t, c, &right[look]);
        trial_end(&t);
        if (recorded) {
            return;
        }
    }
    suite_record(s, c->name, PASS, sentence_of("textures of %s are drawn whole", c->what).text);
}

void check_texture_sizes(suite *s) {
    wall_samples right[2] = {0};
    for (const size_case *c = size_cases; c < size_cases + COUNT_OF(size_cases); c++) {
        if (check_begins(s, c->name, REQUIRES_WALLS) &&
            !form_rules_out(s, c->name, FORM_TEXTURE_SIZE)) {
            judge_size(s, c, right);
        }
    }
}

void judge_usual_texture_size(suite *s, const char *name) {
    wall_samples right[2] = {0};
    judge_size(s,
               &(size_case){name, "64 by 64", ALL_SIDES(FORM_USUAL_TEXTURE),
                            ALL_SIDES(FORM_USUAL_TEXTURE)},
               right);
}

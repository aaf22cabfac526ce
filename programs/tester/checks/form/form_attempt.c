#include "tester/checks/form/form_attempt.h"

#include "common/errors.h"
#include "tester/fixtures/scenes.h"
#include "tester/fixtures/textures.h"
#include "tester/system/interrupt.h"
#include "tester/system/mirror.h"
#include "tester/system/opengl.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/interact.h"
#include "tester/trial/launch.h"
#include "tester/vision/measure.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BEYOND_WALL = 4 }; // rows, which leaves room for an outline or for filtering

// The mirror has no links above itself.
static void anchor_program(suite *s) {
    path real;
    if (strstr(s->program.text, "../") && realpath(s->program.text, real.text)) {
        s->program = real;
    }
}

void form_use(suite *s, scene_form form) {
    s->profile.form = form;
    const texture_style style = form_texture_style(&form);
    textures_write_sides(&s->workspace, &style);
    if (!(form.traits & (FORM_SCENE_PATH | FORM_TEXTURES_FROM_HERE))) {
        workspace_return(&s->workspace);
        return;
    }
    anchor_program(s);
    if (!mirror_enter(&s->workspace) && !interrupted()) {
        fail("cannot mirror the working directory in '%s': %s", s->workspace.root, strerror(errno));
        interrupt_raise();
    }
}

static bool has_mark(const framebuffer *frame, int x, int y, mark m) {
    return y >= 0 && y < (int)frame->height &&
           mark_of(frame->pixels[(size_t)y * frame->width + (size_t)x]) == m;
}

static bool walls_are_whole(const trial *t) {
    const framebuffer *frame = &t->image.picture;
    int whole = 0;
    for (int x = 0; x < t->view.width; x++) {
        const column *c = &t->view.columns[x];
        const int upper = c->middle - c->top, lower = c->bottom - c->middle;
        whole += c->side != MARK_NONE && abs(upper - lower) <= 2 + upper / 8 &&
                 has_mark(frame, x, c->top - BEYOND_WALL, MARK_CEILING) &&
                 has_mark(frame, x, c->bottom + BEYOND_WALL, MARK_FLOOR);
    }
    return 3 * whole > t->view.found;
}

// A program that takes a texture to be wider than it is shows it several times in each face.
static bool texture_repeats(const view *v) {
    const double width = measure_stripes(v, view_front(v)).face_width;
    return width > 0 && width < view_height(v, 0.4, 0.6) / 2;
}

static play_quality quality_of(const trial *t) {
    if (t->outcome != OUTCOME_PLAYED) {
        return PLAY_NONE;
    }
    if (!view_has_walls(&t->view)) {
        return PLAY_NO_WALLS;
    }
    return walls_are_whole(t) && !texture_repeats(&t->view) ? PLAY_WHOLE_WALLS : PLAY_PARTIAL_WALLS;
}

static attempt run_attempt(suite *s, scene_form form) {
    form_use(s, form);
    const path scene = scene_of_map(s, PLAIN_CHECK, PLAIN_MAP);
    trial t;
    trial_begin(&t, s, &scene, (launch_options){0});
    profile p = {.known = true, .form = form, .shows_walls = view_has_walls(&t.view)};
    p.controls = t.controls;
    p.uses_opengl = process_uses_opengl(t.child.pid);
    if (p.shows_walls) {
        p.start_ms = child_age(&t.child);
        p.title_ms = p.start_ms - t.window_ms;
    }
    if (quality_of(&t) == PLAY_PARTIAL_WALLS) {
        trial_settle(&t); // the first frame may have been only half drawn
    }
    p.outcome = t.outcome;
    p.description = describe_refusal(&t);
    p.words = program_output(&t);
    p.draws = trial_shows_something(&t);
    const attempt a = {p, quality_of(&t), t.window != 0};
    trial_end(&t);
    return a;
}

attempt attempt_patiently(suite *s, scene_form form) {
    s->profile = (profile){0};
    return run_attempt(s, form);
}

attempt attempt_quickly(suite *s, scene_form form, const profile *like) {
    const settings *options = s->options;
    settings impatient = *options;
    impatient.timeout = (suite_timeout_ms(s) / 1000 + 2) / 3;
    s->options = &impatient;
    s->profile = *like;
    const attempt a = run_attempt(s, form);
    s->options = options;
    return a;
}

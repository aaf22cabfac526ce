// What one flat wall shows: the colours above and below it, its shape, and its texture's axes.
#include "internal/count_of.h"
#include "tester/checks/baseline.h"
#include "tester/checks/checks.h"
#include "tester/checks/evidence.h"
#include "tester/checks/picture/texture_sizes.h"
#include "tester/fixtures/scenes.h"
#include "tester/trial/describe_outcome.h"
#include "tester/trial/launch.h"
#include "tester/vision/measure.h"

#include <math.h>

#define BLACK_WALLS "NO @black~\nSO @black~\nWE @black~\nEA @black~\n" COLORS
#define RGB(color) (color) >> 16, (color) >> 8 & 0xFF, (color)&0xFF

// So wide that only the wall ahead is in view.
static const room wide_room = {MARK_NORTH, .ahead = 3, .aside = 9, .behind = 2};
static const double DISTANCE = 3.5, SHADE_TOLERANCE = 12;

// Shading scales every channel alike.
static bool is_shade_of(uint32_t color, uint32_t right) {
    const int seen[] = {RGB((int)color)}, wanted[] = {RGB((int)right)};
    const double scale =
        (double)(seen[0] + seen[1] + seen[2]) / (wanted[0] + wanted[1] + wanted[2]);
    bool alike = true;
    for (size_t i = 0; i < COUNT_OF(seen); i++) {
        alike &= fabs(seen[i] - scale * wanted[i]) <= SHADE_TOLERANCE;
    }
    return alike;
}

// The rows just beyond the wall are the likeliest to be free of a weapon or a status bar.
static void judge_background(const trial *t, const char *name, mark which) {
    const framebuffer *frame = &t->image.picture;
    const int reach = (int)(view_height(&t->view, 0, 1) / 2) + 4, horizon = t->view.horizon;
    const bool floor = which == MARK_FLOOR;
    const int from = floor ? horizon + reach : 0, to = floor ? (int)frame->height : horizon - reach;
    const char *what = floor ? "floor" : "ceiling";
    if (view_height(&t->view, 0, 1) == 0 || to - from < 8) {
        record_verdict(t, name, SKIP, "too little of the %s is in view", what);
        return;
    }
    const background b = measure_background(frame, from, to, which);
    const uint32_t right = mark_colors[which];
    // Fog changes with the distance, so one flat colour that only has the right hue is wrong.
    const bool only_hue = b.flat > 0.6 && mark_of(b.color) == which && !is_shade_of(b.color, right);
    if (b.marked > 0.1 && !only_hue) {
        record_verdict(t, name, PASS, "the %s is %u,%u,%u%s", what, RGB(right),
                       b.color == right ? "" : ", shaded");
    } else if (only_hue || (b.flat > 0.6 && b.marked < 0.01)) {
        const mark other = floor ? MARK_CEILING : MARK_FLOOR;
        const bool exchanged = mark_of(b.color) == other;
        result *r =
            record_verdict(t, name, FAIL, "the %s is %u,%u,%u, but the scene says %u,%u,%u%s", what,
                           RGB(b.color), RGB(right), exchanged ? ": F and C are exchanged" : "");
        result_blame(r, GRAVITY_WRONG,
                     exchanged ? "F and C are exchanged" : "F or C is drawn in the wrong colour");
    } else {
        record_verdict(t, name, NOTE, "the %s is not %u,%u,%u, nor any one colour: is it textured?",
                       what, RGB(right));
    }
}

static void judge_floor(trial *t, const char *name) {
    judge_background(t, name, MARK_FLOOR);
}

static void judge_ceiling(trial *t, const char *name) {
    judge_background(t, name, MARK_CEILING);
}

// A camera that is a little turned makes one end taller and the other shorter, which cancels.
static void judge_straightness(trial *t, const char *name) {
    const double left = view_height(&t->view, 0.06, 0.16),
                 right = view_height(&t->view, 0.84, 0.94);
    const double middle = view_height(&t->view, 0.4, 0.6), ends = (left + right) / 2;
    if (left == 0 || middle == 0 || right == 0) {
        record_verdict(t, name, SKIP, "the wall's edges are hidden at the middle or the ends");
    } else if (fabs(middle - ends) > 3 && fabs(middle - ends) > 0.04 * middle) {
        result *r = record_verdict(
            t, name, FAIL,
            "a flat wall looks bent, %.0f%% %s in the middle than at the ends: measure "
            "distance along the view axis, not along the ray",
            100 * fabs(middle / ends - 1), middle > ends ? "taller" : "shorter");
        result_blame(r, GRAVITY_WRONG, "flat walls look bent (the fisheye effect)");
    } else {
        record_verdict(t, name, PASS, "a flat wall has straight edges");
    }
}

// Walls are found only where the texture's halves lie one above the other.
static void judge_axes(trial *t, const char *name) {
    record_verdict(t, name, PASS, "the texture's rows run along the wall");
}

// Says why no walls were found in a room. Returns false if that is unknown.
static bool explain_axes(const trial *t, const char *name) {
    const framebuffer *frame = &t->image.picture;
    if (t->outcome != OUTCOME_PLAYED || !measure_shows_room(frame)) {
        return false;
    }
    if (4 * t->view.sideways > t->view.width) {
        result *r = record_verdict(t, name, FAIL,
                                   "the texture lies on its side: its x and y are exchanged");
        result_blame(r, GRAVITY_WRONG, "a texture's x and y are exchanged");
        return true;
    }
    if (measure_lacks_stripes(frame)) {
        result *r = record_verdict(t, name, FAIL,
                                   "the lower half of the texture is never drawn: its rows must "
                                   "run from the wall's top to its bottom");
        result_blame(r, GRAVITY_WRONG, "only a part of each texture is drawn");
        return true;
    }
    return false;
}

static double field_of_view(const view *v) {
    const double face = measure_stripes(v, view_front(v)).face_width;
    return face > 0 ? 2 * atan(v->width / 2.0 / (face * DISTANCE)) * 180 / M_PI : 0;
}

static void judge_proportions(trial *t, const char *name) {
    const double width = measure_stripes(&t->view, view_front(&t->view)).face_width;
    const double height = view_height(&t->view, 0.3, 0.7);
    if (width == 0 || height == 0) {
        record_verdict(t, name, SKIP, "no whole face is in view");
        return;
    }
    const bool square = fabs(width / height - 1) < 0.15;
    record_verdict(
        t, name, square ? PASS : NOTE,
        "a face is %.2f times as wide as it is high%s; the field of view is about %.0f degrees",
        width / height, square ? "" : ", so walls look stretched, which is allowed",
        field_of_view(&t->view));
}

// Starts again in the same room, where we now know the wall to be.
static void judge_black(trial *t, const char *name) {
    const int reach = (int)(view_height(&t->view, 0, 1) / 3), horizon = t->view.horizon;
    room black = wide_room;
    black.elements = BLACK_WALLS;
    const path scene = scene_of_room(t->suite, name, black);
    trial_end(t);
    trial_begin(t, t->suite, &scene, (launch_options){0});
    const framebuffer *frame = &t->image.picture;
    if (t->outcome != OUTCOME_PLAYED) {
        record_unmeasured(t, name);
    } else if (reach < 4 || horizon < reach || horizon + reach > (int)frame->height) {
        record_verdict(t, name, SKIP, "where the wall should be is unknown");
    } else if (measure_background(frame, horizon - reach, horizon, MARK_CEILING).marked > 0.7 &&
               measure_background(frame, horizon, horizon + reach, MARK_FLOOR).marked > 0.7) {
        result *r = record_verdict(
            t, name, FAIL, "black texels are transparent: a black wall is not drawn at all");
        result_blame(r, GRAVITY_WRONG, "black texels of a wall are not drawn");
    } else {
        record_verdict(t, name, PASS, "a black wall hides the floor and the ceiling");
    }
}

static const struct {
    const char *name;
    void (*judge)(trial *t, const char *name);
} judges[] = {
    {"picture/floor-color", judge_floor},           {"picture/ceiling-color", judge_ceiling},
    {"picture/straight-walls", judge_straightness}, {"picture/proportions", judge_proportions},
    {"picture/texture-not-sideways", judge_axes},   {"picture/black-texels", judge_black},
};

void check_flat_wall(suite *s) {
    for (size_t i = 0; i < COUNT_OF(judges); i++) {
        const char *name = judges[i].name;
        if (!check_begins(s, name, REQUIRES_PLAY)) {
            continue;
        }
        const path scene = scene_of_room(s, name, wide_room);
        trial t;
        const bool seen = trial_begin_looking(&t, s, &scene);
        if (seen) {
            s->profile.fov = field_of_view(&t.view);
            judges[i].judge(&t, name);
        } else if (judges[i].judge != judge_axes || !explain_axes(&t, name)) {
            record_unmeasured(&t, name);
        }
        trial_end(&t);
    }
    check_texture_sizes(s);
}

#include "tester/vision/measure.h"

#include <math.h>

enum { NARROWEST_STRIPE = 3, WIDEST_SEAM = 4, SAMPLES_A_SIDE = 32 };

// No perspective makes a flat wall this much taller from one column to the next.
static const double STEP = 1.3;

stripes measure_stripes(const view *v, mark side) {
    stripes s = {0};
    double widths[VIEW_WIDEST];
    size_t count = 0;
    mark last = MARK_NONE;
    int last_end = 0, last_start = -1; // -1 unless the last stripe began where another ended
    for (int x = 0, end; x < v->width; x = end) {
        const column *c = &v->columns[x];
        for (end = x + 1; end < v->width && v->columns[end].stripe == c->stripe &&
                          v->columns[end].side == c->side;) {
            end++;
        }
        if (c->side != side || end - x < NARROWEST_STRIPE) {
            continue;
        }
        const bool follows = last != MARK_NONE && last != c->stripe && x - last_end <= WIDEST_SEAM;
        if (follows) {
            ++*((c->stripe + STRIPES - last) % STRIPES == 1 ? &s.forwards : &s.backwards);
        }
        if (follows && last_start >= 0) {
            widths[count++] = x - last_start;
        }
        last = c->stripe;
        last_end = end;
        last_start = follows ? x : -1;
    }
    s.face_width = STRIPES * median_of(widths, count);
    return s;
}

bool measure_upside_down(const view *v, mark side) {
    int all = 0, upside_down = 0;
    for (const column *c = v->columns; c < v->columns + v->width; c++) {
        all += c->side == side;
        upside_down += c->side == side && c->upside_down;
    }
    return 10 * upside_down > 9 * all;
}

symmetry measure_symmetry(const view *v) {
    symmetry b = {0};
    const double share = 2.0 / v->width;
    for (int x = 0; x < v->width / 2; x++) {
        const double left = v->columns[x].height, right = v->columns[v->width - 1 - x].height;
        if (left > 0 && right > 0) {
            b.known += share;
            b.left_nearer += left > STEP * right ? share : 0;
            b.right_nearer += right > STEP * left ? share : 0;
        }
    }
    return b;
}

pillar measure_pillar(const view *v) {
    pillar p = {0};
    int rises = 0, falls = 0, last = 0;
    for (int x = 0; x < v->width; x++) {
        const double height = v->columns[x].height, before = v->columns[last].height;
        if (height == 0) {
            continue;
        }
        if (before > 0 && height > STEP * before) {
            rises++;
            p.left = rises == 1 ? x : p.left;
        } else if (before > STEP * height) {
            falls++;
            p.right = last + 1;
        }
        last = x;
    }
    if (rises > 0 && falls > 0 && rises + falls <= 3 && p.left < p.right) {
        p.height = view_height(v, (double)p.left / v->width, (double)p.right / v->width);
    }
    p.found = p.height > 0;
    return p;
}

static bool is_far_wall(const view *v, const pillar *p, int x) {
    return v->columns[x].height > 0 && (x < p->left - WIDEST_SEAM || x >= p->right + WIDEST_SEAM);
}

// How much taller the far wall has become between two columns, or NAN if it is hidden there.
// Medians are compared, since a garbled texture makes single columns unreliable.
static double far_wall_growth(const view *before, const pillar *was, const view *after,
                              const pillar *is, int from, int to) {
    double old_heights[VIEW_WIDEST], new_heights[VIEW_WIDEST];
    size_t count = 0;
    for (int x = from; x < to; x++) {
        if (is_far_wall(before, was, x) && is_far_wall(after, is, x)) {
            old_heights[count] = before->columns[x].height;
            new_heights[count++] = after->columns[x].height;
        }
    }
    return count ? median_of(new_heights, count) / median_of(old_heights, count) - 1 : (double)NAN;
}

motion measure_motion(const view *before, const view *after) {
    const pillar was = measure_pillar(before), is = measure_pillar(after);
    if (!was.found || !is.found || before->width != after->width) {
        return (motion){0};
    }
    const int width = before->width;
    const double left = far_wall_growth(before, &was, after, &is, 0, width / 2);
    const double right = far_wall_growth(before, &was, after, &is, width / 2, width);
    return (motion){
        .known = !isnan(left) || !isnan(right),
        .shift = (is.left + is.right - was.left - was.right) / (2.0 * width),
        .growth = is.height / was.height - 1,
        .skew = isnan(left)    ? fabs(right)
                : isnan(right) ? fabs(left)
                               : fabs(left - right) / 2,
    };
}

bool measure_only_marks(const framebuffer *frame) {
    for (size_t i = 0; i < (size_t)frame->width * frame->height; i++) {
        const mark m = mark_of(frame->pixels[i]);
        if (m == MARK_NONE || frame->pixels[i] != mark_colors[m]) {
            return false;
        }
    }
    return true;
}

double measure_tilt(const view *v) {
    const double left = view_height(v, 0.25, 0.4), right = view_height(v, 0.6, 0.75);
    return left > 0 && right > 0 ? left / right - 1 : 0;
}

background measure_background(const framebuffer *frame, int from_row, int to_row, mark expected) {
    enum { SAMPLES = SAMPLES_A_SIDE * SAMPLES_A_SIDE };
    uint32_t samples[SAMPLES];
    background b = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const int x = (int)frame->width * (i % SAMPLES_A_SIDE) / SAMPLES_A_SIDE;
        const int y = from_row + (to_row - from_row) * (i / SAMPLES_A_SIDE) / SAMPLES_A_SIDE;
        samples[i] = frame->pixels[(size_t)y * frame->width + (size_t)x];
        b.marked += mark_of(samples[i]) == expected ? 1.0 / SAMPLES : 0;
    }
    for (int i = 0; i < SAMPLES; i++) {
        double same = 0;
        for (int j = i; j < SAMPLES; j++) {
            same += samples[j] == samples[i] ? 1.0 / SAMPLES : 0;
        }
        if (same > b.flat) {
            b.flat = same;
            b.color = samples[i];
        }
    }
    return b;
}

bool measure_shows_room(const framebuffer *frame) {
    const int height = (int)frame->height;
    return height >= 6 && measure_background(frame, 0, height / 6, MARK_CEILING).marked > 0.3 &&
           measure_background(frame, height - height / 6, height, MARK_FLOOR).marked > 0.3;
}

bool measure_lacks_stripes(const framebuffer *frame) {
    const size_t count = (size_t)frame->width * frame->height;
    size_t sides = 0, stripes_seen = 0;
    for (size_t i = 0; i < count; i++) {
        const mark m = mark_of(frame->pixels[i]);
        sides += mark_is_side(m);
        stripes_seen += mark_is_stripe(m);
    }
    return 10 * sides > count && 20 * stripes_seen < sides;
}

#include "tester/vision/wall_columns.h"

#include "tester/vision/wall_height.h"

#include <assert.h>
#include <stdlib.h>

// Filtering blends marks for a pixel or two where they meet.
enum { SHORTEST_RUN = 3, WIDEST_SEAM = 4, SMOOTHING = 3 };

typedef struct run {
    mark mark;
    int from, to;
} run;

static mark mark_in(const framebuffer *frame, int x, int y) {
    const bool inside = y >= 0 && y < (int)frame->height;
    return inside ? mark_of(frame->pixels[(size_t)y * frame->width + (size_t)x]) : MARK_NONE;
}

static run run_from(const framebuffer *frame, int x, int y) {
    run r = {mark_in(frame, x, y), y, y + 1};
    const uint32_t *pixel = &frame->pixels[(size_t)y * frame->width + (size_t)x];
    for (; r.to < (int)frame->height; r.to++, pixel += frame->width) {
        if (pixel[frame->width] != *pixel && mark_of(pixel[frame->width]) != r.mark) {
            break;
        }
    }
    return r;
}

static column column_of(run above, run below) {
    const bool upside_down = mark_is_stripe(above.mark);
    return (column){
        .side = upside_down ? below.mark : above.mark,
        .stripe = upside_down ? above.mark : below.mark,
        .upside_down = upside_down,
        .top = above.from,
        .middle = (above.to + below.from) / 2,
        .bottom = below.to,
    };
}

// The longer half may owe its length to a sky of the same hue.
static int shorter_half(const column *c) {
    const int upper = c->middle - c->top, lower = c->bottom - c->middle;
    return upper < lower ? upper : lower;
}

// Of several pairs, as in a floor that reflects, the first wins unless another is much larger.
static void read_column(const framebuffer *frame, int x, view *v) {
    column *best = &v->columns[x];
    *best = (column){.side = MARK_NONE, .stripe = MARK_NONE};
    bool sideways = false;
    run above = {MARK_NONE, 0, 0};
    for (run r = above; r.to < (int)frame->height;) {
        r = run_from(frame, x, r.to);
        if (r.to - r.from < SHORTEST_RUN || r.mark == MARK_NONE) {
            continue;
        }
        const bool touch = r.from - above.to <= WIDEST_SEAM;
        const bool pair = (mark_is_side(above.mark) && mark_is_stripe(r.mark)) ||
                          (mark_is_stripe(above.mark) && mark_is_side(r.mark));
        if (touch && pair) {
            column c = column_of(above, r);
            wall_extend(frame, x, &c);
            *best = 2 * shorter_half(&c) > 3 * shorter_half(best) ? c : *best;
        }
        sideways |=
            touch && mark_is_stripe(above.mark) && mark_is_stripe(r.mark) && above.mark != r.mark;
        above = r;
    }
    v->sideways += sideways;
}

static int compare(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double median_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return count ? values[count / 2] : 0;
}

static void find_horizon(view *v) {
    double middles[VIEW_WIDEST];
    size_t count = 0;
    for (int x = 0; x < v->width; x++) {
        if (v->columns[x].side != MARK_NONE) {
            middles[count++] = v->columns[x].middle;
        }
    }
    v->horizon = (int)median_of(middles, count);
}

// A crosshair spoils a few columns, which their neighbours outvote.
static void smooth_heights(view *v, const double *raw) {
    for (int x = 0; x < v->width; x++) {
        double near[2 * SMOOTHING + 1];
        size_t count = 0;
        for (int i = x - SMOOTHING; i <= x + SMOOTHING; i++) {
            if (i >= 0 && i < v->width && raw[i] > 0) {
                near[count++] = raw[i];
            }
        }
        if (raw[x] > 0 && count > SMOOTHING) {
            v->columns[x].height = median_of(near, count);
            v->measured++;
        }
    }
}

void view_read(const framebuffer *frame, view *v) {
    assert(frame->width <= VIEW_WIDEST);
    *v = (view){.width = (int)frame->width};
    for (int x = 0; x < v->width; x++) {
        read_column(frame, x, v);
    }
    find_horizon(v);
    const backdrop b = backdrop_of(frame, v);
    double raw[VIEW_WIDEST] = {0};
    for (int x = 0; x < v->width; x++) {
        column *c = &v->columns[x];
        if (c->side == MARK_NONE || abs(c->middle - v->horizon) > (int)frame->height / 10) {
            *c = (column){.side = MARK_NONE, .stripe = MARK_NONE};
        } else {
            raw[x] = wall_height(frame, x, c, b);
            v->found++;
        }
    }
    smooth_heights(v, raw);
}

bool view_has_walls(const view *v) {
    return 4 * v->found > v->width;
}

bool view_matches(const view *a, const view *b) {
    int moved = 0, hidden = 0;
    for (int x = 0; x < a->width; x++) {
        const mark was = a->columns[x].stripe, is = b->columns[x].stripe;
        moved += was != is && was != MARK_NONE && is != MARK_NONE;
        hidden += (was == MARK_NONE) != (is == MARK_NONE);
    }
    return a->width == b->width && 50 * moved <= a->width && 10 * hidden <= a->width;
}

mark view_front(const view *v) {
    int counts[MARK_NONE + 1] = {0};
    for (int x = 0; x < v->width; x++) {
        counts[v->columns[x].side]++;
    }
    mark front = MARK_NORTH;
    for (mark side = MARK_EAST; side <= MARK_WEST; side++) {
        front = counts[side] > counts[front] ? side : front;
    }
    return front;
}

double view_height(const view *v, double from, double to) {
    double heights[VIEW_WIDEST];
    size_t count = 0, all = 0;
    for (int x = (int)(from * v->width); x < (int)(to * v->width); x++, all++) {
        if (v->columns[x].height > 0) {
            heights[count++] = v->columns[x].height;
        }
    }
    return 3 * count > all ? median_of(heights, count) : 0;
}

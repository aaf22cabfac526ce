#include "tester/checks/picture/wall_comparison.h"

#include <stdlib.h>

enum { FEWEST_SAMPLES = 60 };

// A weapon or a sprite may change a patch of the picture from one frame to the next.
static const double WALL_TOLERANCE = 0.18, BACKGROUND_TOLERANCE = 0.15;

static size_t grid_point(size_t index, size_t length) {
    return (2 * index + 1) * length / (2 * (size_t)SAMPLE_GRID);
}

wall_samples walls_sample(const trial *t) {
    const framebuffer *frame = &t->image.picture;
    wall_samples all = {.taken = frame->pixels != NULL};
    for (size_t row = 0; all.taken && row < SAMPLE_GRID; row++) {
        for (size_t i = 0; i < SAMPLE_GRID; i++) {
            const size_t x = grid_point(i, frame->width), y = grid_point(row, frame->height);
            const column *c = &t->view.columns[x];
            const mark m = mark_of(frame->pixels[y * frame->width + x]);
            // The column's own ends are those of the two middle bands.
            const bool on_wall = abs((int)y - c->middle) < c->bottom - c->top &&
                                 (mark_is_side(m) || mark_is_stripe(m));
            all.marks[row][i] = (uint8_t)m;
            all.sides[row][i] = (uint8_t)(on_wall ? c->side : MARK_NONE);
        }
    }
    return all;
}

// Rounding and filtering move the edges between marks a little, so points beside one do not count.
static bool is_reliable(const wall_samples *s, size_t row, size_t i) {
    const mark m = s->marks[row][i];
    const bool background = m == MARK_FLOOR || m == MARK_CEILING;
    return m != MARK_NONE && background == (s->sides[row][i] == MARK_NONE) &&
           s->marks[row - 1][i] == m && s->marks[row + 1][i] == m && s->marks[row][i - 1] == m &&
           s->marks[row][i + 1] == m;
}

typedef struct tally {
    int total, differing;
} tally;

static double fraction_of(tally t) {
    return t.total > 0 ? (double)t.differing / t.total : 0;
}

wall_difference walls_compare(const wall_samples *right, const trial *t) {
    const wall_samples seen = walls_sample(t);
    tally by_side[MARK_NONE + 1] = {0};
    for (size_t row = 1; row + 1 < SAMPLE_GRID; row++) {
        for (size_t i = 1; i + 1 < SAMPLE_GRID; i++) {
            if (is_reliable(right, row, i)) {
                tally *side = &by_side[right->sides[row][i]];
                side->total++;
                side->differing += !seen.taken || seen.marks[row][i] != right->marks[row][i];
            }
        }
    }
    wall_difference d = {.moved = fraction_of(by_side[MARK_NONE]) > BACKGROUND_TOLERANCE};
    for (mark side = MARK_NORTH; side <= MARK_WEST; side++) {
        if (by_side[side].total >= FEWEST_SAMPLES && fraction_of(by_side[side]) > d.fraction) {
            d.fraction = fraction_of(by_side[side]);
            d.side = side;
        }
    }
    d.garbled = d.fraction > WALL_TOLERANCE;
    return d;
}

#include "ivy.h"

#include "noise.h"
#include "wall_trim.h"

#include <math.h>
#include <stdlib.h>

enum { LEAF_SIZE = 9, LEAF_KINDS = 5, LAYERS = 3 };

// A digit is a tone, from dark to light. The largest leaves come first.
static const char leaves[LEAF_KINDS][LEAF_SIZE][LEAF_SIZE + 1] = {
    {
        "..33.22..", //
        ".3334222.", //
        "334343232", //
        "333442221", //
        ".2334221.", //
        "..33321..", //
        "..23321..", //
        "...321...", //
        "....1....", //
    },
    {
        "...333...", //
        "3333342..", //
        ".3344322.", //
        "..3432221", //
        ".3432221.", //
        ".332121..", //
        ".221..1..", //
        ".1.......", //
        ".........", //
    },
    {
        "..333....", //
        ".34333322", //
        "33443322.", //
        "3323432..", //
        ".2223421.", //
        "..212231.", //
        "..1..121.", //
        ".......1.", //
        ".........", //
    },
    {
        ".........", //
        "..33.2...", //
        ".334322..", //
        ".2342221.", //
        "..33221..", //
        "...321...", //
        "....1....", //
        ".........", //
        ".........", //
    },
    {
        ".........", //
        ".........", //
        "...3.3...", //
        "..34432..", //
        "...322...", //
        "....2....", //
        ".........", //
        ".........", //
        ".........", //
    },
};

// The column of the stem, `row` rows from its start.
static int stem_x(const vine *v, uint32_t seed, int row) {
    return v->x + (int)floorf(v->lean * (float)row + 4 * noise_smooth(seed, 0, row, 1, 12));
}

static int stem_y(const vine *v, int row) {
    return v->rows < 0 ? v->y - row : v->y + row;
}

static void stem(canvas *c, const vine *v, uint32_t seed) {
    const int rows = abs(v->rows);
    for (int row = 0; row < rows; row++) {
        const int x = stem_x(v, seed, row);
        const int y = stem_y(v, row);
        const texel bark = {RAMP_OCHRE, 3.5f, canvas_get(c, x, y).height + 1.2f};
        canvas_fill(c, (rect){x, y, row < rows / 2 ? 2 : 1, 1}, bark);
    }
}

static void leaf(canvas *c, int kind, int x, int y, texel blade) {
    for (int row = 0; row < LEAF_SIZE; row++) {
        for (int column = 0; column < LEAF_SIZE; column++) {
            const char mark = leaves[kind][row][column];
            if (mark != '.') {
                texel spot = blade;
                spot.tone += 0.9f * (float)(mark - '3');
                canvas_set(c, x + column - LEAF_SIZE / 2, y + row - LEAF_SIZE / 2, spot);
            }
        }
    }
}

// Each layer is higher, lighter and sparser than the last, so bright leaves stand on a dark mass.
static void foliage(canvas *c, const vine *v, uint32_t seed, int layer) {
    const int rows = abs(v->rows);
    for (int row = 0; row < rows; row += 3 + 2 * layer) {
        const uint32_t own = noise_hash(seed, layer, row);
        const float youth = (float)row / (float)rows;
        const float reach =
            v->spread * (1 - 0.8f * youth) * (0.65f + 0.5f * noise_white(own, 0, 0));
        // The step between rows is odd, so leaves take sides in turn and the stem shows between.
        const int x = stem_x(v, seed, row) + (int)(row % 2 ? reach : -reach);
        const int y = stem_y(v, row);
        const int kind = (int)(own % 3) + (youth > 0.6f ? 2 : 0);
        const float lift = (float)layer + 0.4f * noise_white(own, 0, 1);
        // Near the top and the bottom, leaves must clear the cornice and the plinth.
        const float wall = y < FIELD_TOP + 4 || y > FIELD_BOTTOM - 4 ? 7 : 3.5f;
        const texel blade = {RAMP_IVY, 6.6f + 2 * lift + 2 * youth, wall + 1.8f + lift};
        leaf(c, kind, x, y, blade);
    }
}

void ivy_grow(canvas *c, uint32_t seed, const vine *vines, int count) {
    for (int i = 0; i < count; i++) {
        stem(c, &vines[i], noise_hash(seed, i, 0));
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int i = 0; i < count; i++) {
            foliage(c, &vines[i], noise_hash(seed, i, 0), layer);
        }
    }
}

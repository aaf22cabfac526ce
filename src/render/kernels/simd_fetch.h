// The SIMD version of strip_texel, for strips whose texels each cover a row or more.
//
// A strip's texels are neighbours in memory, so one load fetches four of them. Transposed, the
// loads make a queue of four vectors: every strip's first texel, every strip's second, and so on.
// Each of the next rows then only selects between the first two, lane by lane. Before any strip can
// reach its third, the lanes that have reached their second move up the queue.
#pragma once

#include <assert.h>

#include "render/kernels/kernel.h"
#include "render/kernels/vec.h"

static_assert((int)FETCH_TEXELS <= IMAGE_MARGIN, "a load may start at a texture's last texel");

// Whether each lane can be shifted by a count of its own. SSE4.1 and WebAssembly have no such
// shift.
enum { SHIFTS_LANES = LANES > 4 };

// The texels that LANES strips show, from the row that is being drawn on.
typedef struct texel_queue {
    vec texels[FETCH_TEXELS];
    vec past_second; // the texture coordinate, minus that of the second texel's start
    vec step;
    vec texel_unit; // 1.0 in each strip's fixed point
} texel_queue;

// Whether some rows of every strip lie within so many neighbouring texels.
INLINE bool rows_fit(const strip_group *g, uint32_t rows, uint32_t texels) {
    return g->texel_rate <= (texels - 1) * TEXEL_RATE_ROWS / (rows - 1);
}

// LANES strips of a group. As a copy, it is safe from stores to pixels.
typedef struct strip_lanes {
    vec top, bottom, origin, step, shift, unit;
} strip_lanes;

INLINE strip_lanes strip_lanes_of(const strip_group *g, int left) {
    return (strip_lanes){vec_load(g->top + left),    vec_load(g->bottom + left),
                         vec_load(g->origin + left), vec_load(g->step + left),
                         vec_load(g->shift + left),  vec_load(g->unit + left)};
}

// Each strip's texture coordinate in a row of its own.
INLINE vec strip_lanes_at(const strip_lanes *s, vec rows) {
    return s->origin + s->step * rows;
}

// The same in row `y`, or in the nearest row that the strip has.
INLINE vec strip_lanes_near(const strip_lanes *s, int32_t y) {
    return strip_lanes_at(s, vec_clamp(vec_repeat((uint32_t)y), s->top, s->bottom - 1));
}

// Where a fetch starts. It is worked out a fetch ahead, so that no load waits for the arithmetic.
typedef struct fetch_origin {
    alignas(vec) uint32_t first[LANES]; // the first texel's index, or else its coordinate
    vec past_second;
} fetch_origin;

// `coordinate` is that of row `y`. A strip that does not have the row fetches from its nearest. If
// `is_covered`, all have it.
INLINE void fetch_origin_set(fetch_origin *f, const strip_lanes *s, vec coordinate, int32_t y,
                             bool is_covered) {
    const vec inside = is_covered ? coordinate : strip_lanes_near(s, y);
    f->past_second = coordinate - inside + (inside | -s->unit);
    vec_spill(&f->first, SHIFTS_LANES ? inside >> s->shift : inside);
}

// `columns` are the strips' texels.
INLINE void texel_queue_fetch(texel_queue *q, const strip_lanes *s,
                              const texel *const columns[LANES], const fetch_origin *f) {
    const texel *at[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        at[i] = columns[i] + (f->first[i] >> (SHIFTS_LANES ? 0 : s->shift[i]));
    }
    vec_load_transposed(at, q->texels);
    q->past_second = f->past_second;
    q->step = s->step;
    q->texel_unit = s->unit;
}

// Moves down a row, and returns the texel that each strip shows there.
INLINE vec texel_queue_step(texel_queue *q) {
    q->past_second += q->step;
    return vec_select_negative(q->past_second, q->texels[0], q->texels[1]);
}

// Drops the first texel of each strip that has reached its second.
INLINE void texel_queue_advance(texel_queue *q) {
    UNROLLED for (int n = 0; n < FETCH_TEXELS - 1; n++) {
        q->texels[n] = vec_select_negative(q->past_second, q->texels[n], q->texels[n + 1]);
    }
    q->past_second =
        vec_select_negative(q->past_second, q->past_second, q->past_second - q->texel_unit);
}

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

// Strips are drawn in passes, as many side by side as there are registers for.
enum { PASS_VECTORS = LANES < 16 ? 2 : 1, PASS_COLUMNS = PASS_VECTORS * LANES };
// Runs once for each vector of a pass. `left` is that vector's first column in the pass.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares its argument
#define FOR_EACH_VECTOR(left) UNROLLED for (int left = 0; left < PASS_COLUMNS; left += LANES)

// The strips that are drawn together: PASS_COLUMNS of a group, from `left` on.
typedef struct strip_pass {
    const strip_group *group;
    int left;
} strip_pass;

// The texels that LANES strips show, from the row that is being drawn on.
typedef struct texel_queue {
    vec texels[FETCH_TEXELS];
    vec past_second; // the texture coordinate, minus that of the second texel's start
    vec step;
    vec texel_unit; // 1.0 in each strip's fixed point
} texel_queue;

// Where a fetch starts. It is worked out a fetch ahead, so that no load waits for the arithmetic.
typedef struct fetch_origin {
    alignas(vec) uint32_t first[PASS_COLUMNS]; // the first texel's index, or else its coordinate
    vec past_second[PASS_VECTORS];
} fetch_origin;

// A strip that does not have row `y` fetches from its nearest row. If `is_covered`, all have it.
INLINE void fetch_origin_set(fetch_origin *f, strip_pass p, int32_t y, bool is_covered) {
    FOR_EACH_VECTOR(left) {
        const vec row = vec_repeat((uint32_t)y);
        const vec origin = vec_load(p.group->origin + p.left + left);
        const vec step = vec_load(p.group->step + p.left + left);
        const vec coordinate = origin + step * row;
        const vec nearest = vec_clamp(row, vec_load(p.group->top + p.left + left),
                                      vec_load(p.group->bottom + p.left + left) - 1);
        const vec inside = is_covered ? coordinate : origin + step * nearest;
        f->past_second[left / LANES] =
            coordinate - inside + (inside | -vec_load(p.group->unit + p.left + left));
        vec_store(f->first + left,
                  SHIFTS_LANES ? inside >> vec_load(p.group->shift + p.left + left) : inside);
    }
    // Otherwise the optimiser takes each lane out of the register, which is slower than a load.
    __asm__("" : "+m"(f->first));
}

INLINE const texel *first_texel(strip_pass p, const fetch_origin *f, int i) {
    return p.group->texels[p.left + i] +
           (f->first[i] >> (SHIFTS_LANES ? 0 : p.group->shift[p.left + i]));
}

INLINE void texel_queue_fetch(texel_queue *q, strip_pass p, const fetch_origin *f, int left) {
    const texel *at[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        at[i] = first_texel(p, f, left + i);
    }
    vec_load_transposed(at, q->texels);
    q->step = vec_load(p.group->step + p.left + left);
    q->past_second = f->past_second[left / LANES];
    q->texel_unit = vec_load(p.group->unit + p.left + left);
}

// The hardware prefetcher cannot predict where each strip is in the band below. Unless the strips
// are dense, neighbours share a cache line.
INLINE void prefetch_texels(strip_pass p, fetch_origin *f, bool is_dense) {
    __asm__("" : "+m"(f->first)); // or the optimiser would keep these addresses for the fetch
    UNROLLED for (int i = 0; i < PASS_COLUMNS; i += is_dense ? 1 : 2) {
        __builtin_prefetch(
            hint_address(first_texel(p, f, i), is_dense ? BAND_ROWS * sizeof(texel) : CACHE_LINE),
            0, 2);
    }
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

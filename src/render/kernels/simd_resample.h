// The SIMD version of strip_texel, for strips whose texels cover about a row, or less.
//
// Here a vector first holds some rows of one strip. Their texels are neighbours in memory, so one
// load fetches them all, and a permutation gives each row its own. The vectors of neighbouring
// strips make a square, which is then transposed into rows of the frame.
#pragma once

#include <assert.h>

#include "render/kernels/simd_patch.h"

enum { RESAMPLED_ROWS = WIDEST_VECTOR };
enum { STEEP_RATE = 5 * TEXEL_RATE_ROWS }; // for prefetching

static_assert(2 * (int)LANES <= IMAGE_MARGIN, "a load may start at a texture's last texel");

// The strips that are drawn together: PASS_COLUMNS of a group, from `left` on.
typedef struct strip_pass {
    const strip_group *group;
    int left;
} strip_pass;

typedef struct resampled {
    alignas(vec) texel rows[RESAMPLED_ROWS][PASS_COLUMNS];
} resampled;

// The vectors of texels that LANES rows may need.
typedef enum resample_method { FROM_ONE = 1, FROM_TWO, FROM_FOUR = 4 } resample_method;

// The index of each strip's texel in row `y`, or in its nearest row.
INLINE void find_texels(uint32_t (*indices)[LANES], const strip_group *g, int left, int32_t y) {
    const strip_lanes strips = strip_lanes_of(g, left);
    vec_spill(indices, strip_lanes_near(&strips, y) >> strips.shift);
}

// Each strip reads its own cache lines, which the hardware prefetcher cannot predict. So the texels
// that are `ahead` bytes further on, for the band below, are prefetched now.
INLINE vec select_from(const texel *texels, uint32_t first, vec indices, int vectors,
                       uintptr_t ahead) {
    UNROLLED for (int n = 0; n < vectors * LANES; n += LINE_TEXELS) {
        __builtin_prefetch(hint_address(texels + first + n, ahead), 0, 2);
    }
    const vec low = vec_load(texels + first);
    return vectors == 1 ? vec_shuffle(low, indices - first)
                        : vec_permute(low, vec_load(texels + first + LANES), indices - first);
}

// A row that its strip does not have gets any texel.
INLINE void resample_square(texel *out, const strip_group *g, int left, int32_t y,
                            resample_method method) {
    const uintptr_t ahead = (uintptr_t)g->texel_rate * BAND_ROWS / TEXEL_RATE_ROWS * sizeof(texel);
    const vec rows = vec_lane_indices() + (uint32_t)y;
    alignas(vec) uint32_t first[LANES];
    alignas(vec) uint32_t middle[LANES];
    find_texels(&first, g, left, y);
    if (method == FROM_FOUR) {
        find_texels(&middle, g, left, y + LANES / 2);
    }
    vec square[LANES];
    UNROLLED for (int k = 0; k < LANES; k++) {
        const int i = left + k;
        const vec indices = (g->origin[i] + g->step[i] * rows) >> g->shift[i];
        square[k] = select_from(g->texels[i], first[k], indices, MIN((int)method, 2), ahead);
        if (method == FROM_FOUR) {
            square[k] =
                vec_select_negative(vec_lane_indices() - LANES / 2, square[k],
                                    select_from(g->texels[i], middle[k], indices, 2, ahead));
        }
    }
    vec_transpose(square);
    UNROLLED for (int k = 0; k < LANES; k++) {
        vec_store(out + (ptrdiff_t)k * PASS_COLUMNS, square[k]);
    }
}

// Far walls with the nearest filter skip most texels, so each pixel has a load of its own.
TARGET static void gather_rows(resampled *out, strip_pass p, int32_t y, int32_t count) {
    const strip_group *g = p.group;
    if (!strips_cover(g, (row_range){y, y + count})) {
        *out = (resampled){0};
    }
    ROLLED for (int i = p.left; i < p.left + PASS_COLUMNS; i++) {
        const texel *texels = g->texels[i];
        const uint32_t step = g->step[i];
        const uint32_t shift = g->shift[i];
        const ptrdiff_t first = MAX(g->top[i] - y, 0);
        const ptrdiff_t end = MIN(g->bottom[i] - y, count);
        uint32_t coordinate = g->origin[i] + step * (uint32_t)(y + first);
        UNROLL(4) for (ptrdiff_t row = first; row < end; row++, coordinate += step) {
            out->rows[row][i - p.left] = texels[coordinate >> shift];
        }
    }
}

// In a large texture each of those loads is from a cache line of its own, which may be as far away
// as the main memory. So they are prefetched while the group before is drawn.
INLINE void prefetch_gathers(const strip_group *g, row_range rows) {
    if (g->texel_rate < STEEP_RATE) {
        return;
    }
    const int32_t line_rows = (int32_t)MAX(LINE_TEXELS * TEXEL_RATE_ROWS / g->texel_rate, 1);
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int32_t end = MIN(g->bottom[i], rows.bottom);
        for (int32_t y = MAX(g->top[i], rows.top); y < end; y += line_rows) {
            __builtin_prefetch(strip_texel_at(g, i, y), 0, 2);
        }
    }
}

SPECIALISED void resample_by(resampled *out, strip_pass p, int32_t y, int32_t count,
                             resample_method method) {
    ROLLED for (int32_t row = 0; row < count; row += LANES) {
        ROLLED for (int left = 0; left < PASS_COLUMNS; left += LANES) {
            resample_square(&out->rows[row][left], p.group, p.left + left, y + row, method);
        }
    }
}

// Sets the first `count` rows to the texels from row `y` on. With four lanes, a gather is as quick
// as a permutation.
NOT_INLINED void resample(resampled *out, strip_pass p, int32_t y, int32_t count) {
    if ((int)LANES == FETCH_TEXELS || !rows_fit(p.group, LANES / 2, 2 * LANES)) {
        gather_rows(out, p, y, count);
    } else if (rows_fit(p.group, LANES, LANES)) {
        resample_by(out, p, y, count, FROM_ONE);
    } else if (rows_fit(p.group, LANES, 2 * LANES)) {
        resample_by(out, p, y, count, FROM_TWO);
    } else {
        resample_by(out, p, y, count, FROM_FOUR);
    }
}

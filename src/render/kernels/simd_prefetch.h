// Each strip reads its own cache lines, which the processor cannot predict. So while one patch is
// drawn, the texels of the next are prefetched.
#pragma once

#include "render/kernels/simd_fetch.h"

#ifdef __wasm__
enum { CAN_PREFETCH = false };
#else
enum { CAN_PREFETCH = true };
#endif

enum { LARGE_TEXTURE = 256 }; // a smaller one stays in the nearest caches

// The group after `g`, or NULL if it has nothing to prefetch.
INLINE const strip_group *group_to_prefetch(const strip_group *g, const strip_group *end,
                                            row_range rows) {
    const strip_group *next = g + 1;
    const bool is_large =
        CAN_PREFETCH && next < end && next->shift[0] <= strip_shift_for(LARGE_TEXTURE);
    return is_large && strips_touch(next, rows) ? next : NULL;
}

INLINE void prefetch_lines(const texel *first, uintptr_t count) {
    UNROLLED for (uintptr_t line = 0; line < count; line++) {
        __builtin_prefetch(hint_address(first, line * CACHE_LINE), 0, 2);
    }
}

// Unlike strip_texel_at, it takes a row that the strip does not have.
INLINE const texel *hint_texel(const strip_group *g, int i, int32_t y) {
    const uintptr_t index = (g->origin[i] + g->step[i] * (uint32_t)y) >> g->shift[i];
    return hint_address(g->texels[i], index * sizeof(texel));
}

// Magnified strips need little, and share it with their neighbours.
INLINE void prefetch_magnified(const strip_group *g, int32_t y) {
    for (int i = 0; i < GROUP_COLUMNS; i += MAX((g->texel_rows + 1) / 2, 1)) {
        prefetch_lines(hint_texel(g, i, MAX(y, g->top[i])), 2);
    }
}

// Dense strips need so much that the requests would queue up. So their texels are listed in chunks,
// which are prefetched one at a time.
enum { CHUNK_LINES = 4, CHUNK_TEXELS = CHUNK_LINES * LINE_TEXELS };

// Lists up to `most` chunks for each of LANES strips. Returns the end of the list.
INLINE const texel **list_chunks(const texel **chunks, uint32_t most, const strip_group *g,
                                 int left, row_range rows) {
    const strip_lanes strips = strip_lanes_of(g, left);
    alignas(vec) uint32_t first[LANES];
    vec_spill(&first, strip_lanes_near(&strips, rows.top) >> strips.shift);
    rows = strips_within(g, rows);
    const uint32_t texels = g->texel_rate * (uint32_t)(rows.bottom - rows.top) / TEXEL_RATE_ROWS;
    const uint32_t count = MIN((texels + LINE_TEXELS / 2) / CHUNK_TEXELS + 1, most);
    UNROLLED for (int i = 0; i < LANES; i++) {
        for (uintptr_t n = 0; n < count; n++) {
            *chunks++ =
                hint_address(g->texels[left + i], (first[i] + n * CHUNK_TEXELS) * sizeof(texel));
        }
    }
    return chunks;
}

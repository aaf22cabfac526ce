// The primitives of vec.h that are the same for every instruction set with four lanes. Each
// shuffle here is one instruction in all of them.
#pragma once

#include <assert.h>

#include "render/kernels/vec.h"

static_assert(LANES == 4, "the shuffles name four lanes");

// Lanes picked from `a` and `b`, whose own are numbered on from those of `a`. gcc has had clang's
// spelling only since version 12.
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

INLINE vec vec_gather(const uint32_t *from, const uint32_t at[LANES]) {
    return (vec){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

INLINE void vec_store_part(uint8_t *to, vec v, int32_t count) {
    uint32_t lanes[LANES];
    vec_store(lanes, v);
    UNROLLED for (int k = 0; k < LANES - 1; k++) {
        if (k < count) {
            memcpy(to + k * (ptrdiff_t)sizeof *lanes, &lanes[k], sizeof *lanes);
        }
    }
}

// Interleaves single lanes, then pairs.
INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]) {
    const vec early_left = SHUFFLE(vec_load(at[0]), vec_load(at[1]), 0, 4, 1, 5);
    const vec early_right = SHUFFLE(vec_load(at[2]), vec_load(at[3]), 0, 4, 1, 5);
    const vec late_left = SHUFFLE(vec_load(at[0]), vec_load(at[1]), 2, 6, 3, 7);
    const vec late_right = SHUFFLE(vec_load(at[2]), vec_load(at[3]), 2, 6, 3, 7);
    fours[0] = SHUFFLE(early_left, early_right, 0, 1, 4, 5);
    fours[1] = SHUFFLE(early_left, early_right, 2, 3, 6, 7);
    fours[2] = SHUFFLE(late_left, late_right, 0, 1, 4, 5);
    fours[3] = SHUFFLE(late_left, late_right, 2, 3, 6, 7);
}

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

INLINE vec vec_load_from_block(const uint32_t *const columns[], uint32_t count, vec across,
                               vec down) {
    vec texels;
    for (int k = 0; k < LANES; k++) {
        texels[k] = columns[count > 1 ? across[k] >> 31 : 0][down[k] >> 31];
    }
    return texels;
}

INLINE vec vec_shuffle(vec v, vec at) {
    at %= LANES;
    return (vec){v[at[0]], v[at[1]], v[at[2]], v[at[3]]};
}

INLINE vec vec_permute(vec low, vec high, vec at) {
    return vec_select_negative(at << 29, vec_shuffle(high, at), vec_shuffle(low, at));
}

INLINE void vec_store_where_negative(uint8_t *to, vec sign, vec v, int32_t count) {
    vec_store_first(to, vec_select_negative(sign, v, vec_load_first(to, count)), count);
}

INLINE bool vec_is_zero(vec v) {
    uint64_t pairs[2];
    vec_store(pairs, v);
    return (pairs[0] | pairs[1]) == 0;
}

INLINE vec vec_select_less(vec a, vec b, vec if_less, vec otherwise) {
    return vec_select_negative(vec_less(a, b), if_less, otherwise);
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

INLINE vec vec_load_part(const uint8_t *from, int32_t count) {
    vec v = {0};
    UNROLLED for (int k = 0; k < LANES - 1; k++) {
        uint32_t lane = 0;
        if (k < count) {
            memcpy(&lane, from + k * (ptrdiff_t)sizeof lane, sizeof lane);
        }
        v[k] = lane;
    }
    return v;
}

// Interleaves single lanes, then pairs.
INLINE void vec_transpose(vec square[LANES]) {
    const vec early_left = SHUFFLE(square[0], square[1], 0, 4, 1, 5);
    const vec early_right = SHUFFLE(square[2], square[3], 0, 4, 1, 5);
    const vec late_left = SHUFFLE(square[0], square[1], 2, 6, 3, 7);
    const vec late_right = SHUFFLE(square[2], square[3], 2, 6, 3, 7);
    square[0] = SHUFFLE(early_left, early_right, 0, 1, 4, 5);
    square[1] = SHUFFLE(early_left, early_right, 2, 3, 6, 7);
    square[2] = SHUFFLE(late_left, late_right, 0, 1, 4, 5);
    square[3] = SHUFFLE(late_left, late_right, 2, 3, 6, 7);
}

INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]) {
    UNROLLED for (int i = 0; i < LANES; i++) {
        fours[i] = vec_load(at[i]);
    }
    vec_transpose(fours);
}

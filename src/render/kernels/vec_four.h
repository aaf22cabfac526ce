// The primitives of vec.h that are the same for every instruction set with four lanes. Each
// shuffle here is one instruction in all of them.
#pragma once

#include <assert.h>

#include "render/kernels/vec.h"

static_assert(LANES == 4, "the shuffles name four lanes");

typedef uint8_t octets __attribute__((vector_size(sizeof(vec))));
typedef uint64_t long_vec __attribute__((vector_size(sizeof(vec))));

// Lanes picked from `a` and `b`, whose own are numbered on from those of `a`. gcc has had clang's
// spelling only since version 12.
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

// These sets permute only bytes, so lane n is asked for as the bytes 4n, 4n + 1, 4n + 2 and 4n + 3.
INLINE vec bytes_of_lanes(vec at) {
    const octets first = (octets)(at << 2);
    return (vec)SHUFFLE(first, first, 0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12) |
           0x03020100;
}

INLINE vec vec_gather(const uint32_t *from, vec at) {
    return (vec){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

INLINE vec load_two_pairs(const uint32_t *low, const uint32_t *high) {
    uint64_t pairs[2];
    memcpy(&pairs[0], low, sizeof pairs[0]);
    memcpy(&pairs[1], high, sizeof pairs[1]);
    return (vec)(long_vec){pairs[0], pairs[1]};
}

INLINE void vec_load_pairs(const uint32_t *const at[LANES], vec *firsts, vec *seconds) {
    const vec a = load_two_pairs(at[0], at[1]);
    const vec b = load_two_pairs(at[2], at[3]);
    *firsts = SHUFFLE(a, b, 0, 2, 4, 6);
    *seconds = SHUFFLE(a, b, 1, 3, 5, 7);
}

// Interleaves single lanes, then pairs.
INLINE void vec_transpose(vec square[LANES]) {
    const vec upper_left = SHUFFLE(square[0], square[1], 0, 4, 1, 5);
    const vec upper_right = SHUFFLE(square[0], square[1], 2, 6, 3, 7);
    const vec lower_left = SHUFFLE(square[2], square[3], 0, 4, 1, 5);
    const vec lower_right = SHUFFLE(square[2], square[3], 2, 6, 3, 7);
    square[0] = SHUFFLE(upper_left, lower_left, 0, 1, 4, 5);
    square[1] = SHUFFLE(upper_left, lower_left, 2, 3, 6, 7);
    square[2] = SHUFFLE(upper_right, lower_right, 0, 1, 4, 5);
    square[3] = SHUFFLE(upper_right, lower_right, 2, 3, 6, 7);
}

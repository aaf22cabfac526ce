// The primitives that vec.h asks for, for x86-64 processors with AVX2.
#include "render/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 8 };
#define TARGET __attribute__((target("avx2")))

#include "render/kernels/twin.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)_mm256_max_epi32(_mm256_min_epi32((__m256i)v, (__m256i)high), (__m256i)low);
}

INLINE vec vec_gather_near(const uint32_t *from, vec at) {
    return (vec)_mm256_permutevar8x32_epi32((__m256i)vec_load(from), (__m256i)at);
}

// Two indices side by side give the even lanes and the odd ones.
INLINE __m256i load_two(const uint32_t *from, uint64_t at) {
    return _mm256_blend_epi32(_mm256_set1_epi32((int)from[(uint32_t)at]),
                              _mm256_set1_epi32((int)from[at >> 32]), 0xAA);
}

// The gather instruction is slower than this on many processors.
INLINE vec vec_gather(const uint32_t *from, vec at) {
    uint64_t pairs[LANES / 2];
    vec_store(pairs, at);
    const __m256i low =
        _mm256_blend_epi32(load_two(from, pairs[0]), load_two(from, pairs[1]), 0xCC);
    const __m256i high =
        _mm256_blend_epi32(load_two(from, pairs[2]), load_two(from, pairs[3]), 0xCC);
    return (vec)_mm256_blend_epi32(low, high, 0xF0);
}

INLINE __m128 load_two_pairs(const uint32_t *low, const uint32_t *high) {
    int64_t pairs[2];
    memcpy(&pairs[0], low, sizeof pairs[0]);
    memcpy(&pairs[1], high, sizeof pairs[1]);
    return (__m128)_mm_set_epi64x(pairs[1], pairs[0]);
}

INLINE void vec_load_pairs(const uint32_t *const at[LANES], vec *firsts, vec *seconds) {
    const __m256 a = _mm256_set_m128(load_two_pairs(at[4], at[5]), load_two_pairs(at[0], at[1]));
    const __m256 b = _mm256_set_m128(load_two_pairs(at[6], at[7]), load_two_pairs(at[2], at[3]));
    *firsts = (vec)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    *seconds = (vec)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

// Interleaves single lanes, then pairs, then halves.
INLINE void vec_transpose(vec square[LANES]) {
    __m256i pairs[LANES];
    __m256i fours[LANES];
    UNROLLED for (int i = 0; i < LANES; i += 2) {
        pairs[i] = _mm256_unpacklo_epi32((__m256i)square[i], (__m256i)square[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_epi32((__m256i)square[i], (__m256i)square[i + 1]);
    }
    UNROLLED for (int i = 0; i < LANES; i += 4) {
        fours[i] = _mm256_unpacklo_epi64(pairs[i], pairs[i + 2]);
        fours[i + 1] = _mm256_unpackhi_epi64(pairs[i], pairs[i + 2]);
        fours[i + 2] = _mm256_unpacklo_epi64(pairs[i + 1], pairs[i + 3]);
        fours[i + 3] = _mm256_unpackhi_epi64(pairs[i + 1], pairs[i + 3]);
    }
    UNROLLED for (int i = 0; i < LANES / 2; i++) {
        square[i] = (vec)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x20);
        square[i + 4] = (vec)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x31);
    }
}

INLINE halves halves_scale(halves value, halves fraction) {
    return (halves)_mm256_mulhrs_epi16((__m256i)value, (__m256i)fraction);
}

INLINE halves halves_min(halves a, halves b) {
    return (halves)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

const kernel kernel_avx2 = TWIN_KERNEL("avx2", CPU_AVX2);

#endif

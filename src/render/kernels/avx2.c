// The primitives that vec.h asks for, for x86-64 processors with AVX2.
#include "render/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 8 };
#define TARGET __attribute__((target("avx2")))

#include "render/kernels/simd.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)_mm256_max_epi32(_mm256_min_epi32((__m256i)v, (__m256i)high), (__m256i)low);
}

// One number for the even lanes, and one for the odd.
INLINE __m256i load_two(const uint32_t *from, const uint32_t at[2]) {
    uint64_t both;
    memcpy(&both, at, sizeof both);
    return _mm256_blend_epi32(_mm256_set1_epi32((int)from[(uint32_t)both]),
                              _mm256_set1_epi32((int)from[both >> 32]), 0xAA);
}

// The gather instruction is slower than this on many processors.
INLINE vec vec_gather(const uint32_t *from, const uint32_t at[LANES]) {
    const __m256i low = _mm256_blend_epi32(load_two(from, at), load_two(from, at + 2), 0xCC);
    const __m256i high = _mm256_blend_epi32(load_two(from, at + 4), load_two(from, at + 6), 0xCC);
    return (vec)_mm256_blend_epi32(low, high, 0xF0);
}

// Each half of a vector is a square of four by four, and is transposed by itself.
INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]) {
    __m256i loaded[FETCH_TEXELS];
    UNROLLED for (int i = 0; i < FETCH_TEXELS; i++) {
        loaded[i] = _mm256_loadu2_m128i((const void *)at[i + 4], (const void *)at[i]);
    }
    const __m256i early_left = _mm256_unpacklo_epi32(loaded[0], loaded[1]);
    const __m256i early_right = _mm256_unpacklo_epi32(loaded[2], loaded[3]);
    const __m256i late_left = _mm256_unpackhi_epi32(loaded[0], loaded[1]);
    const __m256i late_right = _mm256_unpackhi_epi32(loaded[2], loaded[3]);
    fours[0] = (vec)_mm256_unpacklo_epi64(early_left, early_right);
    fours[1] = (vec)_mm256_unpackhi_epi64(early_left, early_right);
    fours[2] = (vec)_mm256_unpacklo_epi64(late_left, late_right);
    fours[3] = (vec)_mm256_unpackhi_epi64(late_left, late_right);
}

INLINE void vec_store_part(uint8_t *to, vec v, int32_t count) {
    const vec stored = vec_less(vec_lane_indices(), vec_repeat((uint32_t)count));
    _mm256_maskstore_epi32((void *)to, (__m256i)stored, (__m256i)v);
}

INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    return (vec)_mm256_blendv_ps((__m256)otherwise, (__m256)if_negative, (__m256)sign);
}

INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)_mm256_mulhrs_epi16((__m256i)value, (__m256i)fraction);
}

INLINE vec16 vec16_min(vec16 a, vec16 b) {
    return (vec16)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

const kernel kernel_avx2 = SIMD_KERNEL("avx2", CPU_AVX2);

#endif

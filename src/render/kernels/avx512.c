// The primitives that vec.h asks for, for x86-64 processors with AVX-512.
#include "render/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 16 };
#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl")))

#include "render/kernels/simd.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)_mm512_max_epi32(_mm512_min_epi32((__m512i)v, (__m512i)high), (__m512i)low);
}

// One number for the even lanes, and one for the odd.
INLINE __m512i load_two(const uint32_t *from, const uint32_t at[2]) {
    uint64_t both;
    memcpy(&both, at, sizeof both);
    return _mm512_mask_set1_epi32(_mm512_set1_epi32((int)from[(uint32_t)both]), 0xAAAA,
                                  (int)from[both >> 32]);
}

INLINE __m512i load_four(const uint32_t *from, const uint32_t at[4]) {
    return _mm512_mask_blend_epi32(0xCCCC, load_two(from, at), load_two(from, at + 2));
}

// Loads one by one beat the gather instruction, which microcode has made slow on many processors.
INLINE vec vec_gather(const uint32_t *from, const uint32_t at[LANES]) {
    const __m512i low =
        _mm512_mask_blend_epi32(0xF0F0, load_four(from, at), load_four(from, at + 4));
    const __m512i high =
        _mm512_mask_blend_epi32(0xF0F0, load_four(from, at + 8), load_four(from, at + 12));
    return (vec)_mm512_mask_blend_epi32(0xFF00, low, high);
}

// Every fourth strip's texels, each in a quarter of the vector.
INLINE __m512i load_quarters(const uint32_t *const *at) {
    __m512i v = _mm512_castsi128_si512(_mm_loadu_si128((const void *)at[0]));
    v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)at[4]), 1);
    v = _mm512_inserti32x4(v, _mm_loadu_si128((const void *)at[8]), 2);
    return _mm512_inserti32x4(v, _mm_loadu_si128((const void *)at[12]), 3);
}

// Each quarter of a vector is a square of four by four, and is transposed by itself.
INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]) {
    __m512i loaded[FETCH_TEXELS];
    UNROLLED for (int i = 0; i < FETCH_TEXELS; i++) {
        loaded[i] = load_quarters(at + i);
    }
    const __m512i early_left = _mm512_unpacklo_epi32(loaded[0], loaded[1]);
    const __m512i early_right = _mm512_unpacklo_epi32(loaded[2], loaded[3]);
    const __m512i late_left = _mm512_unpackhi_epi32(loaded[0], loaded[1]);
    const __m512i late_right = _mm512_unpackhi_epi32(loaded[2], loaded[3]);
    fours[0] = (vec)_mm512_unpacklo_epi64(early_left, early_right);
    fours[1] = (vec)_mm512_unpackhi_epi64(early_left, early_right);
    fours[2] = (vec)_mm512_unpacklo_epi64(late_left, late_right);
    fours[3] = (vec)_mm512_unpackhi_epi64(late_left, late_right);
}

INLINE void vec_store_part(uint8_t *to, vec v, int32_t count) {
    _mm512_mask_storeu_epi32(to, (__mmask16)((1U << count) - 1), (__m512i)v);
}

INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    return (vec)_mm512_mask_blend_epi32(_mm512_movepi32_mask((__m512i)sign), (__m512i)otherwise,
                                        (__m512i)if_negative);
}

INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)_mm512_mulhrs_epi16((__m512i)value, (__m512i)fraction);
}

INLINE vec16 vec16_min(vec16 a, vec16 b) {
    return (vec16)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

const kernel kernel_avx512 = SIMD_KERNEL("avx512", CPU_AVX512);

#endif

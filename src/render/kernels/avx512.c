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

INLINE __m512i load_quarter(__m512i v, int quarter, const uint32_t *from) {
    return _mm512_mask_broadcast_i32x4(v, (__mmask16)(0xF << 4 * quarter),
                                       _mm_loadu_si128((const void *)from));
}

// Four numbers from each place. Masked broadcasts leave the ports that shuffle free, as insertions
// do not.
INLINE __m512i load_quarters(const uint32_t *a, const uint32_t *b, const uint32_t *c,
                             const uint32_t *d) {
    const __m512i first = _mm512_castsi128_si512(_mm_loadu_si128((const void *)a));
    return load_quarter(load_quarter(load_quarter(first, 1, b), 2, c), 3, d);
}

// Each quarter of four vectors is a square of four by four, and is transposed by itself.
INLINE void transpose_quarters(vec v[4]) {
    const __m512i early_left = _mm512_unpacklo_epi32((__m512i)v[0], (__m512i)v[1]);
    const __m512i early_right = _mm512_unpacklo_epi32((__m512i)v[2], (__m512i)v[3]);
    const __m512i late_left = _mm512_unpackhi_epi32((__m512i)v[0], (__m512i)v[1]);
    const __m512i late_right = _mm512_unpackhi_epi32((__m512i)v[2], (__m512i)v[3]);
    v[0] = (vec)_mm512_unpacklo_epi64(early_left, early_right);
    v[1] = (vec)_mm512_unpackhi_epi64(early_left, early_right);
    v[2] = (vec)_mm512_unpacklo_epi64(late_left, late_right);
    v[3] = (vec)_mm512_unpackhi_epi64(late_left, late_right);
}

INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]) {
    UNROLLED for (int i = 0; i < FETCH_TEXELS; i++) {
        fours[i] = (vec)load_quarters(at[i], at[i + 4], at[i + 8], at[i + 12]);
    }
    transpose_quarters(fours);
}

// First within each square of four by four, and then those squares as wholes.
INLINE void vec_transpose(vec square[LANES]) {
    UNROLLED for (int i = 0; i < LANES; i += 4) {
        transpose_quarters(square + i);
    }
    UNROLLED for (int i = 0; i < 4; i++) {
        const __m512i a = (__m512i)square[i];
        const __m512i b = (__m512i)square[i + 4];
        const __m512i c = (__m512i)square[i + 8];
        const __m512i d = (__m512i)square[i + 12];
        const __m512i early_left = _mm512_shuffle_i32x4(a, b, _MM_SHUFFLE(1, 0, 1, 0));
        const __m512i early_right = _mm512_shuffle_i32x4(c, d, _MM_SHUFFLE(1, 0, 1, 0));
        const __m512i late_left = _mm512_shuffle_i32x4(a, b, _MM_SHUFFLE(3, 2, 3, 2));
        const __m512i late_right = _mm512_shuffle_i32x4(c, d, _MM_SHUFFLE(3, 2, 3, 2));
        square[i] = (vec)_mm512_shuffle_i32x4(early_left, early_right, _MM_SHUFFLE(2, 0, 2, 0));
        square[i + 4] = (vec)_mm512_shuffle_i32x4(early_left, early_right, _MM_SHUFFLE(3, 1, 3, 1));
        square[i + 8] = (vec)_mm512_shuffle_i32x4(late_left, late_right, _MM_SHUFFLE(2, 0, 2, 0));
        square[i + 12] = (vec)_mm512_shuffle_i32x4(late_left, late_right, _MM_SHUFFLE(3, 1, 3, 1));
    }
}

INLINE void vec_store_part(uint8_t *to, vec v, int32_t count) {
    _mm512_mask_storeu_epi32(to, (__mmask16)((1U << count) - 1), (__m512i)v);
}

INLINE vec vec_load_part(const uint8_t *from, int32_t count) {
    return (vec)_mm512_maskz_loadu_epi32((__mmask16)((1U << count) - 1), from);
}

INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    return (vec)_mm512_mask_blend_epi32(_mm512_movepi32_mask((__m512i)sign), (__m512i)otherwise,
                                        (__m512i)if_negative);
}

INLINE void vec_store_where_negative(uint8_t *to, vec sign, vec v, int32_t count) {
    const uint32_t first = (1U << MIN(count, LANES)) - 1;
    _mm512_mask_storeu_epi32(to, _mm512_movepi32_mask((__m512i)sign) & (__mmask16)first,
                             (__m512i)v);
}

INLINE bool vec_is_zero(vec v) {
    return _mm512_test_epi32_mask((__m512i)v, (__m512i)v) == 0;
}

INLINE vec vec_select_less(vec a, vec b, vec if_less, vec otherwise) {
    return (vec)_mm512_mask_blend_epi32(_mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b),
                                        (__m512i)otherwise, (__m512i)if_less);
}

INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)_mm512_mulhrs_epi16((__m512i)value, (__m512i)fraction);
}

INLINE vec16 vec16_twice_byte(vec v, int byte) {
    return (vec16)_mm512_maddubs_epi16((__m512i)v, _mm512_set1_epi16((int16_t)(2 << 8 * byte)));
}

INLINE vec vec_join_bytes(vec16 low, vec16 high) {
    const __m128i order = _mm_setr_epi8(0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
    return (vec)_mm512_shuffle_epi8(_mm512_packus_epi16((__m512i)low, (__m512i)high),
                                    _mm512_broadcast_i32x4(order));
}

INLINE vec vec_mean_bytes(vec a, vec b) {
    return (vec)_mm512_avg_epu8((__m512i)a, (__m512i)b);
}

INLINE vec vec_add_bytes(vec a, vec b) {
    return (vec)_mm512_adds_epu8((__m512i)a, (__m512i)b);
}

INLINE vec load_halves(const uint32_t *low, const uint32_t *high) {
    return (vec)_mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu_si256((const void *)low)),
                                   _mm256_loadu_si256((const void *)high), 1);
}

INLINE vec vec_shuffle(vec v, vec at) {
    return (vec)_mm512_permutexvar_epi32((__m512i)at, (__m512i)v);
}

INLINE vec vec_permute(vec low, vec high, vec at) {
    return (vec)_mm512_permutex2var_epi32((__m512i)low, (__m512i)at, (__m512i)high);
}

INLINE vec load_from_four(const uint32_t *const columns[4], vec at) {
    return vec_permute(load_halves(columns[0], columns[1]), load_halves(columns[2], columns[3]),
                       at);
}

INLINE vec vec_load_from_block(const uint32_t *const columns[], uint32_t count, vec across,
                               vec down) {
    const vec at = (across >> (count == 4 ? 27 : 26) & ~7U) | down >> 29;
    const vec first = load_from_four(columns, at);
    return count == 4 ? first : vec_select_negative(across, load_from_four(columns + 4, at), first);
}

const kernel kernel_avx512 = KERNEL("avx512", CPU_AVX512);

#endif

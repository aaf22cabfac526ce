// The primitives that vec.h asks for, for x86-64 processors with AVX2.
#include "render/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 8 };
#define TARGET __attribute__((target("avx2,bmi,bmi2")))

#include "render/kernels/simd.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)_mm256_max_epi32(_mm256_min_epi32((__m256i)v, (__m256i)high), (__m256i)low);
}

// One number for the even lanes, and one for the odd.
INLINE __m256i load_two(const uint32_t *from, const uint32_t at[2]) {
    return _mm256_blend_epi32(_mm256_set1_epi32((int)from[at[0]]),
                              _mm256_set1_epi32((int)from[at[1]]), 0xAA);
}

// The gather instruction is slower than this on many processors.
INLINE vec vec_gather(const uint32_t *from, const uint32_t at[LANES]) {
    const __m256i low = _mm256_blend_epi32(load_two(from, at), load_two(from, at + 2), 0xCC);
    const __m256i high = _mm256_blend_epi32(load_two(from, at + 4), load_two(from, at + 6), 0xCC);
    return (vec)_mm256_blend_epi32(low, high, 0xF0);
}

// Each half of four vectors is a square of four by four, and is transposed by itself.
INLINE void transpose_halves(vec v[4]) {
    const __m256i early_left = _mm256_unpacklo_epi32((__m256i)v[0], (__m256i)v[1]);
    const __m256i early_right = _mm256_unpacklo_epi32((__m256i)v[2], (__m256i)v[3]);
    const __m256i late_left = _mm256_unpackhi_epi32((__m256i)v[0], (__m256i)v[1]);
    const __m256i late_right = _mm256_unpackhi_epi32((__m256i)v[2], (__m256i)v[3]);
    v[0] = (vec)_mm256_unpacklo_epi64(early_left, early_right);
    v[1] = (vec)_mm256_unpackhi_epi64(early_left, early_right);
    v[2] = (vec)_mm256_unpacklo_epi64(late_left, late_right);
    v[3] = (vec)_mm256_unpackhi_epi64(late_left, late_right);
}

INLINE void vec_load_transposed(const uint32_t *const at[LANES], vec fours[FETCH_TEXELS]) {
    UNROLLED for (int i = 0; i < FETCH_TEXELS; i++) {
        fours[i] = (vec)_mm256_loadu2_m128i((const void *)at[i + 4], (const void *)at[i]);
    }
    transpose_halves(fours);
}

// First within each square of four by four, and then those squares as wholes.
INLINE void vec_transpose(vec square[LANES]) {
    transpose_halves(square);
    transpose_halves(square + 4);
    UNROLLED for (int i = 0; i < 4; i++) {
        const __m256i left = (__m256i)square[i];
        const __m256i right = (__m256i)square[i + 4];
        square[i] = (vec)_mm256_permute2x128_si256(left, right, 0x20);
        square[i + 4] = (vec)_mm256_permute2x128_si256(left, right, 0x31);
    }
}

INLINE void vec_store_part(uint8_t *to, vec v, int32_t count) {
    const vec stored = vec_less(vec_lane_indices(), vec_repeat((uint32_t)count));
    _mm256_maskstore_epi32((void *)to, (__m256i)stored, (__m256i)v);
}

INLINE vec vec_load_part(const uint8_t *from, int32_t count) {
    const vec loaded = vec_less(vec_lane_indices(), vec_repeat((uint32_t)count));
    return (vec)_mm256_maskload_epi32((const void *)from, (__m256i)loaded);
}

// With the intrinsic, gcc adds a comparison wherever one sign is used twice.
INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    vec chosen;
    __asm__("vblendvps %3, %2, %1, %0"
            : "=x"(chosen)
            : "x"(otherwise), "x"(if_negative), "x"(sign));
    return chosen;
}

// A masked store is slow on many processors.
INLINE void vec_store_where_negative(uint8_t *to, vec sign, vec v, int32_t count) {
    vec_store_first(to, vec_select_negative(sign, v, vec_load_first(to, count)), count);
}

INLINE bool vec_is_zero(vec v) {
    return _mm256_testz_si256((__m256i)v, (__m256i)v);
}

INLINE vec vec_select_less(vec a, vec b, vec if_less, vec otherwise) {
    return vec_select_negative(vec_less(a, b), if_less, otherwise);
}

INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)_mm256_mulhrs_epi16((__m256i)value, (__m256i)fraction);
}

INLINE vec16 vec16_twice_byte(vec v, int byte) {
    return (vec16)_mm256_maddubs_epi16((__m256i)v, _mm256_set1_epi16((int16_t)(2 << 8 * byte)));
}

INLINE vec vec_join_bytes(vec16 low, vec16 high) {
    const __m128i order = _mm_setr_epi8(0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
    return (vec)_mm256_shuffle_epi8(_mm256_packus_epi16((__m256i)low, (__m256i)high),
                                    _mm256_broadcastsi128_si256(order));
}

INLINE vec vec_mean_bytes(vec a, vec b) {
    return (vec)_mm256_avg_epu8((__m256i)a, (__m256i)b);
}

INLINE vec vec_add_bytes(vec a, vec b) {
    return (vec)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

// Each half of the vector gets the whole column, since a shuffle within halves is the faster kind.
INLINE vec load_from_column(const uint32_t *column, vec rows) {
    return (vec)_mm256_permutevar_ps(_mm256_broadcast_ps((const void *)column), (__m256i)rows);
}

INLINE vec load_from_pair(const uint32_t *const columns[2], vec across, vec rows) {
    return vec_select_negative(across, load_from_column(columns[1], rows),
                               load_from_column(columns[0], rows));
}

INLINE vec vec_load_from_block(const uint32_t *const columns[], uint32_t count, vec across,
                               vec down) {
    const vec rows = down >> 30;
    return count == 2 ? load_from_pair(columns, across, rows)
                      : vec_select_negative(across, load_from_pair(columns + 2, across << 1, rows),
                                            load_from_pair(columns, across << 1, rows));
}

INLINE vec vec_shuffle(vec v, vec at) {
    return (vec)_mm256_permutevar8x32_epi32((__m256i)v, (__m256i)at);
}

INLINE vec vec_permute(vec low, vec high, vec at) {
    return vec_select_negative(at << 28, vec_shuffle(high, at), vec_shuffle(low, at));
}

const kernel kernel_avx2 = KERNEL("avx2", CPU_AVX2);

#endif

// The primitives that vec.h asks for, for x86-64 processors with SSE4.1.
#include "render/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 4 };
#define TARGET __attribute__((target("sse4.1")))

#include "render/kernels/simd.h"
#include "render/kernels/vec_4_lanes.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)_mm_max_epi32(_mm_min_epi32((__m128i)v, (__m128i)high), (__m128i)low);
}

INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    return (vec)_mm_blendv_ps((__m128)otherwise, (__m128)if_negative, (__m128)sign);
}

INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)_mm_mulhrs_epi16((__m128i)value, (__m128i)fraction);
}

INLINE vec16 vec16_twice_byte(vec v, int byte) {
    return (vec16)_mm_maddubs_epi16((__m128i)v, _mm_set1_epi16((int16_t)(2 << 8 * byte)));
}

INLINE vec vec_join_bytes(vec16 low, vec16 high) {
    const __m128i order = _mm_setr_epi8(0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
    return (vec)_mm_shuffle_epi8(_mm_packus_epi16((__m128i)low, (__m128i)high), order);
}

INLINE vec vec_mean_bytes(vec a, vec b) {
    return (vec)_mm_avg_epu8((__m128i)a, (__m128i)b);
}

INLINE vec vec_add_bytes(vec a, vec b) {
    return (vec)_mm_adds_epu8((__m128i)a, (__m128i)b);
}

const kernel kernel_sse41 = KERNEL("sse41", CPU_SSE41);

#endif

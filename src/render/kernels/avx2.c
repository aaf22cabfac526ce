// The primitives that vector.h needs, for x86-64 processors with AVX2.
#include "render/kernels/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { LANES = 8 };
#define TARGET __attribute__((target("avx2")))

#include "render/kernels/vector.h"

INLINE vec vec_permute(vec from, vec at) {
    return (vec)_mm256_permutevar8x32_epi32((__m256i)from, (__m256i)at);
}

INLINE vec vec_gather(const uint32_t *from, vec at) {
    return (vec)_mm256_i32gather_epi32((const int *)from, (__m256i)at, sizeof *from);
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

const kernel kernel_avx2 = {"avx2", CPU_AVX2, fill, walls};

#endif

// The primitives that vec.h asks for, for 64-bit ARM processors, which all have NEON.
#include "render/kernels/kernel.h"

#ifdef __aarch64__

#include <arm_neon.h>

enum { LANES = 4 };
#define TARGET

#include "render/kernels/simd.h"
#include "render/kernels/vec_4_lanes.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)vmaxq_s32(vminq_s32((int32x4_t)v, (int32x4_t)high), (int32x4_t)low);
}

INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    return (vec)vbslq_u32(vcltzq_s32((int32x4_t)sign), (uint32x4_t)if_negative,
                          (uint32x4_t)otherwise);
}

// It saturates only for a fraction of -1, and ours are never negative.
INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)vqrdmulhq_s16((int16x8_t)value, (int16x8_t)fraction);
}

INLINE vec16 vec16_twice_byte(vec v, int byte) {
    return (vec16)(byte ? v >> 7 : v + v) & UINT8_MAX << 1;
}

INLINE vec vec_join_bytes(vec16 low, vec16 high) {
    const uint8x8x2_t joined = vzip_u8(vqmovun_s16((int16x8_t)low), vqmovun_s16((int16x8_t)high));
    return (vec)vcombine_u8(joined.val[0], joined.val[1]);
}

INLINE vec vec_mean_bytes(vec a, vec b) {
    return (vec)vrhaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

INLINE vec vec_add_bytes(vec a, vec b) {
    return (vec)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

const kernel kernel_neon = KERNEL("neon", CPU_ANY);

#endif

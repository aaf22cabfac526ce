// The primitives that vec.h asks for, for WebAssembly with SIMD.
#include "render/kernels/kernel.h"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

enum { LANES = 4 };
#define TARGET

#include "render/kernels/simd.h"
#include "render/kernels/vec_4_lanes.h"

INLINE vec vec_clamp(vec v, vec low, vec high) {
    return (vec)wasm_i32x4_max(wasm_i32x4_min((v128_t)v, (v128_t)high), (v128_t)low);
}

INLINE vec vec_select_negative(vec sign, vec if_negative, vec otherwise) {
    return (vec)wasm_v128_bitselect((v128_t)if_negative, (v128_t)otherwise,
                                    wasm_i32x4_shr((v128_t)sign, 31));
}

// It saturates only for a fraction of -1, and ours are never negative.
INLINE vec16 vec16_scale(vec16 value, vec16 fraction) {
    return (vec16)wasm_i16x8_q15mulr_sat((v128_t)value, (v128_t)fraction);
}

INLINE vec16 vec16_twice_byte(vec v, int byte) {
    return (vec16)(byte ? v >> 7 : v + v) & UINT8_MAX << 1;
}

INLINE vec vec_join_bytes(vec16 low, vec16 high) {
    const v128_t both = wasm_u8x16_narrow_i16x8((v128_t)low, (v128_t)high);
    return (vec)wasm_i8x16_shuffle(both, both, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7,
                                   15);
}

INLINE vec vec_mean_bytes(vec a, vec b) {
    return (vec)wasm_u8x16_avgr((v128_t)a, (v128_t)b);
}

INLINE vec vec_add_bytes(vec a, vec b) {
    return (vec)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
}

const kernel kernel_wasm = KERNEL("wasm", CPU_ANY);

#endif

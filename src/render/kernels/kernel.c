#include "render/kernels/kernel.h"

#include <string.h>

// clang-format off
static const kernel *const kernels[] = {
#ifdef __x86_64__
    &kernel_avx512,
    &kernel_avx2,
    &kernel_sse41,
#endif
#ifdef __aarch64__
    &kernel_neon,
#endif
#ifdef __wasm_simd128__
    &kernel_wasm,
#endif
#ifndef ONLY_SIMD_KERNELS
    &kernel_scalar,
#endif
    NULL,
};
// clang-format on

const kernel *kernel_at(size_t index) {
    for (const kernel *const *k = kernels; *k; k++) {
        if (cpu_has((*k)->needs) && index-- == 0) {
            return *k;
        }
    }
    return NULL;
}

const kernel *kernel_named(const char *name) {
    for (const kernel *const *k = kernels; *k; k++) {
        if (cpu_has((*k)->needs) && strcmp((*k)->name, name) == 0) {
            return *k;
        }
    }
    return NULL;
}

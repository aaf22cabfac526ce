// The processor's SIMD instruction sets, and its number of cores.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// CPU_ANY is whatever the library was compiled for, which on arm64 includes NEON.
typedef enum cpu_feature { CPU_ANY, CPU_SSE41, CPU_AVX2, CPU_AVX512 } cpu_feature;

bool cpu_has(cpu_feature feature);

// The cores that this process may run on.
uint32_t cpu_count(void);

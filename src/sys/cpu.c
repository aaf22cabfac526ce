#include "sys/cpu.h"

#include <sched.h>
#include <unistd.h>

bool cpu_has(cpu_feature feature) {
#ifdef __x86_64__
    if (feature == CPU_SSE41) {
        return __builtin_cpu_supports("sse4.1");
    }
    if (feature == CPU_AVX2) {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2");
    }
    if (feature == CPU_AVX512) {
        // VBMI is not used. It marks the processors that AVX-512 does not slow down.
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi");
    }
#endif
    return feature == CPU_ANY;
}

uint32_t cpu_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (uint32_t)CPU_COUNT(&allowed);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

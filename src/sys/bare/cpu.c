#include "sys/cpu.h"

// WebAssembly has no run-time detection: a module with instructions that the host lacks won't load.
bool cpu_has(cpu_feature feature) {
    return feature == CPU_ANY;
}

uint32_t cpu_count(void) {
    return 1;
}

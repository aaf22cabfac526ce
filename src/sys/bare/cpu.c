#include "sys/cpu.h"

// Nothing can be asked at run time: a module with instructions that its host lacks does not load.
bool cpu_has(cpu_feature feature) {
    return feature == CPU_ANY;
}

uint32_t cpu_count(void) {
    return 1;
}

// A kernel is the set of loops that write pixels. The one in scalar.c is the definition. Each of
// the others is its twin for one instruction set, and writes exactly the same bytes.
#pragma once

#include "render/canvas.h"
#include "render/strips.h"
#include "sys/cpu.h"

enum { BAND_ROWS = 16 };

// Some rows of the frame.
typedef struct band {
    int32_t top;
    uint32_t backdrop[BAND_ROWS]; // each row's colour where there is no wall
} band;

typedef struct kernel {
    const char *name;
    cpu_feature needs;
    // Sets `count` pixels of one row.
    void (*fill)(uint8_t *pixels, int32_t count, uint32_t color);
    // Draws `count` groups side by side: GROUP_COLUMNS by BAND_ROWS pixels for each.
    void (*walls)(canvas to, const band *b, const strip_group *groups, int32_t count);
} kernel;

extern const kernel kernel_scalar;
extern const kernel kernel_avx2; // only on x86-64

// The kernels that this processor can run, best first, and NULL after the last.
const kernel *kernel_at(size_t index);

// NULL if there is no such kernel, or if this processor cannot run it.
const kernel *kernel_named(const char *name);

// Random input for the kernels, and a canvas with guard bytes round what they write.
#pragma once

#include "render/kernels/kernel.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/default_allocator.h"

enum { GROUPS = 2, ROW_BYTES = GROUPS * GROUP_COLUMNS * PIXEL_BYTES, SLACK = 64 };

typedef struct guarded {
    uint8_t bytes[(BAND_ROWS + 2) * (ROW_BYTES + SLACK)];
} guarded;

// A band of GROUPS groups. `gap` is the bytes between its rows, and less than SLACK.
canvas guarded_canvas(guarded *g, uint32_t gap);

// Half of the sides are powers of two, which spans treat specially.
uint32_t random_side(rng *r);

image random_picture(rng *r, arena *storage);
light_rgb random_light(rng *r);

// A patch is the 16 by 16 pixels where a band meets a group of strips. Kernels draw complete
// patches only. So one that crosses the frame's edge is drawn in a scratch buffer, and then copied.
#pragma once

#include <string.h>

#include "render/frame_plan.h"

typedef struct patch {
    canvas canvas; // what to draw on
    canvas frame;
    int32_t columns, rows; // that are in the frame
    uint32_t scratch[BAND_ROWS][GROUP_COLUMNS];
} patch;

static inline void patch_copy(const patch *p, canvas to, canvas from) {
    for (int32_t row = 0; row < p->rows; row++) {
        if (p->columns == GROUP_COLUMNS) { // a known size needs no call
            memcpy(canvas_at(to, 0, row), canvas_at(from, 0, row), sizeof p->scratch[0]);
        } else {
            memcpy(canvas_at(to, 0, row), canvas_at(from, 0, row),
                   (size_t)p->columns * PIXEL_BYTES);
        }
    }
}

// `is_read` is true if the kernel needs the pixels that the frame already has there.
static inline void patch_open(patch *p, const frame_plan *plan, int32_t left, int32_t top,
                              bool is_read) {
    p->canvas = p->frame = canvas_from(plan->target, left, top);
    p->columns = MIN(plan->camera.projection.width - left, GROUP_COLUMNS);
    p->rows = MIN(plan->camera.projection.height - top, BAND_ROWS);
    if (p->columns < GROUP_COLUMNS || p->rows < BAND_ROWS) {
        p->canvas = (canvas){(uint8_t *)p->scratch, sizeof p->scratch[0]};
        if (is_read) {
            memset(p->scratch, 0, sizeof p->scratch);
            patch_copy(p, p->canvas, p->frame);
        }
    }
}

static inline void patch_close(const patch *p) {
    if (p->canvas.pixels != p->frame.pixels) {
        patch_copy(p, p->frame, p->canvas);
    }
}

// A patch is the pixels where a group of strips meets a band, or some of its rows. Kernels draw
// whole groups only. So a patch that crosses the frame's edge is drawn in a scratch buffer, and
// then copied.
#pragma once

#include <string.h>

#include "render/kernels/kernel.h"

typedef struct patch {
    canvas frame;
    int32_t columns, rows; // that are in the frame
    uint32_t scratch[BAND_ROWS][GROUP_COLUMNS];
} patch;

// A piece of a known size needs no call.
static inline void patch_copy(const patch *p, canvas to, canvas from) {
    int32_t x = 0;
    UNROLL(4) for (int32_t piece = GROUP_COLUMNS / 2; piece > 0; piece /= 2) {
        for (int32_t row = 0; p->columns & piece && row < p->rows; row++) {
            memcpy(canvas_at(to, x, row), canvas_at(from, x, row), (size_t)piece * PIXEL_BYTES);
        }
        x += p->columns & piece;
    }
}

static inline canvas patch_scratch(patch *p) {
    return (canvas){(uint8_t *)p->scratch, sizeof p->scratch[0]};
}

// Returns what to draw on. The frame ends at column `right`.
static inline canvas patch_open(patch *p, canvas frame, int32_t right, int32_t left,
                                row_range rows) {
    p->columns = MIN(right - left, GROUP_COLUMNS);
    if (p->columns == GROUP_COLUMNS) {
        return canvas_from(frame, left, rows.top);
    }
    p->frame = canvas_from(frame, left, rows.top);
    p->rows = rows.bottom - rows.top;
    memset(p->scratch, 0, (size_t)p->rows * sizeof p->scratch[0]);
    patch_copy(p, patch_scratch(p), p->frame);
    return patch_scratch(p);
}

static inline void patch_close(patch *p) {
    if (p->columns < GROUP_COLUMNS) {
        patch_copy(p, p->frame, patch_scratch(p));
    }
}

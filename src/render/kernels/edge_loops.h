// The kernel `cut_region`. It is plain loops, which the compiler vectorises for the LANES and
// TARGET (see vec.h) of the file that includes them. Every operation is exact, so all get the same
// result. Most edges are short, so a loop runs on to the end of its last vector.
#pragma once

#include "render/camera.h"
#include "render/kernels/edge_columns.h"

static inline int32_t in_whole_vectors(int32_t count) {
    return (count + LANES - 1) & -LANES;
}

TARGET static cut_areas cut_region(const region *r, frame_line by, int16_t *restrict rows) {
    const int32_t left = r->columns.left;
    const int32_t count = r->columns.right - left;
    cut_areas areas = {0};
    for (int32_t first = 0; first < count; first += LANES) {
        int32_t exact[LANES];
        UNROLL(1) for (int32_t i = 0; i < LANES; i++) {
            const double up = by.first + (left + first + i) * by.step;
            exact[i] = LIMIT_FRAME_SIDE - (int32_t)clamped(up, 0, LIMIT_FRAME_SIDE);
        }
        UNROLL(1) for (int32_t i = 0; i < LANES; i++) {
            const int32_t top = r->top[first + i];
            const int32_t bottom = r->bottom[first + i];
            const int32_t lowest = MAX(exact[i], top);
            const int32_t row = MIN(lowest, bottom);
            const int32_t is_inside = -(first + i < count);
            rows[first + i] = (int16_t)row;
            areas.above += (row - top) & is_inside;
            areas.below += (bottom - row) & is_inside;
        }
    }
    return areas;
}

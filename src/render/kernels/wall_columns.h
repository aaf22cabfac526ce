// The walls that some columns of a flat scene show, before they are projected into strips. It is a
// structure of arrays, so that a kernel can project columns together whatever faces they hit.
#pragma once

#include "render/camera.h"
#include "render/kernels/strips.h"

enum { WALL_COLUMNS = 128 };

typedef struct wall_columns {
    double depth[WALL_COLUMNS];
    // The texture's height in the strip's fixed point, and that point's bits of fraction.
    int32_t end[WALL_COLUMNS];
    uint32_t shift[WALL_COLUMNS];
    // The rest is read only in a shaded scene. Two samples of the lightmap, as colours, and the
    // share of the second.
    uint32_t lamps[2][WALL_COLUMNS];
    int32_t along[WALL_COLUMNS];
    int32_t glows[WALL_COLUMNS]; // all ones, or 0
    bool is_shaded;
    light_rgb ambient;
    fog fog;
} wall_columns;

// The rows of a wall or a panel whose lower edge is at the height `lift`. The ceiling hides as much
// of its top.
__attribute__((always_inline)) static inline strip_rows
wall_rows(const camera *c, double depth, double lift, int32_t end, uint32_t shift) {
    const double pixels = c->projection.focal / depth;
    const double upper_edge = c->horizon - (1 - c->eye_height) * pixels;
    const double lower_edge = c->horizon + (c->eye_height - lift) * pixels;
    strip_geometry s = {
        .top = camera_row(c, upper_edge),
        .bottom = camera_row(c, lower_edge),
        .step = depth / c->projection.focal,
    };
    s.start = (s.top + 0.5 - upper_edge) * s.step + lift;
    return strip_round(&s, end, shift);
}

// A scanline is some columns of one row of the frame, as the straight line that they make across a
// floor or a ceiling. They are kept as structures of arrays, so that a kernel sets up many at once.
#pragma once

#include "render/camera.h"
#include "render/kernels/light_ramps.h"

enum { MAX_SCANLINES = 2 * WIDEST_VECTOR };

enum { RUN_ROOM = MAX_SCANLINES + WIDEST_VECTOR }; // a kernel may read on past the last

// Each has the columns from `left` up to `right` of row `y`.
typedef struct row_runs {
    int32_t count;
    int32_t y[RUN_ROOM], left[RUN_ROOM], right[RUN_ROOM];
} row_runs;

static inline void row_runs_add(row_runs *r, int32_t y, int32_t left, int32_t right) {
    const int32_t i = r->count++;
    r->y[i] = y;
    r->left[i] = left;
    r->right[i] = right;
}

typedef struct plane_mapping {
    camera camera;
    double floor_drop, ceiling_drop; // from the eye, for the rows below the horizon and above it
    point map_size;
    int32_t map_stride;
    fog fog;
} plane_mapping;

// One axis of the map: x or y.
typedef struct scanline_axis {
    double start[MAX_SCANLINES], step[MAX_SCANLINES]; // under column 0, and from one to the next
    // Under the first and the last pixel, kept on the map, and from one ramp to the next.
    map_place first[MAX_SCANLINES], last[MAX_SCANLINES], ramp_step[MAX_SCANLINES];
    // For a DDA: the places from the first to the last, and the step from cell to cell in a grid.
    uint32_t length[MAX_SCANLINES];
    int32_t cell_step[MAX_SCANLINES];
    // To the first grid line, in half places from the middle of the first, which is on no line.
    uint32_t to_edge[MAX_SCANLINES];
} scanline_axis;

typedef struct scanlines {
    scanline_axis x, y;
    uint32_t crossings[MAX_SCANLINES];                            // of grid lines
    int32_t first_cell[MAX_SCANLINES];                            // as an index into a grid
    double cell_width[MAX_SCANLINES], cell_height[MAX_SCANLINES]; // in pixels
    // The most texels that a mipmap may have, and the longest side that two taps serve.
    int32_t most_texels[MAX_SCANLINES], two_tap_side[MAX_SCANLINES];
    int32_t transmittance[MAX_SCANLINES];
    uint32_t fog_color[MAX_SCANLINES];
    // The last ramp ends at the last pixel, since the next may be inside a wall.
    int32_t ramp_pixels[MAX_SCANLINES], ramp_count[MAX_SCANLINES];
    int32_t reciprocal[MAX_SCANLINES], last_reciprocal[MAX_SCANLINES]; // of a ramp's pixels
} scanlines;

// The point of the map under column `x` of scanline `i`.
static inline point scanline_point(const scanlines *s, ptrdiff_t i, int32_t x) {
    return (point){s->x.start[i] + x * s->x.step[i], s->y.start[i] + x * s->y.step[i]};
}

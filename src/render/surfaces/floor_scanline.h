// One row of the frame, as the straight line that it makes across the floor or the ceiling.
#pragma once

#include "render/surfaces/span_batch.h"

typedef struct scanline {
    int32_t y;
    bool is_floor;
    point start, step;              // on the map: under column 0, and from one column to the next
    point columns_per_cell;         // along each axis
    double cell_width, cell_height; // in pixels
    int32_t ramp_pixels;
    fog_sample fog;
    sky_map *sky;
} scanline;

// In a flat scene. The sky is not drawn, but marked on `sky`, which may be NULL if there is none.
void scanline_set(scanline *s, const frame_plan *plan, int32_t y, sky_map *sky);

// Adds the spans that show the columns from `left` up to `right`.
void scanline_draw(span_batch *b, const scanline *s, int32_t left, int32_t right);

// The columns from `left` up to `right` of one row.
typedef struct row_span {
    int32_t y, left, right;
} row_span;

enum { MAX_PLANE_SPANS = 32 };

// The same in a scene with heights, for up to MAX_PLANE_SPANS rows of the batch's plane.
void scanline_draw_plane(span_batch *b, const row_span *spans, int32_t count);

// One row of the frame, as the straight line that it makes across the floor or the ceiling.
#pragma once

#include "render/frame_plan.h"
#include "render/surfaces/plane.h"

typedef struct scanline {
    const frame_plan *plan;
    const camera *camera;
    int32_t y;
    bool is_floor;
    point start, step;      // on the map: under column 0, and from one column to the next
    point columns_per_cell; // along each axis
    double cell_area;       // in pixels
    int32_t ramp_pixels;    // the most in one ramp
    light_rgb ambient;
    fog_sample fog;
    sky_map *sky;
    plane plane; // only in a scene with heights
} scanline;

// The sky is not drawn, but marked on `sky`, which may be NULL if the scene has none.
scanline scanline_at(const frame_plan *plan, int32_t y, sky_map *sky);

// Draws the columns from `left` up to `right`.
void scanline_draw(const scanline *s, int32_t left, int32_t right);

// The columns from `left` up to `right` of one row.
typedef struct row_span {
    int32_t y, left, right;
} row_span;

enum { MAX_PLANE_SPANS = 32 };

// The same in a scene with heights, for up to MAX_PLANE_SPANS spans that show `on` to this camera.
void scanline_draw_plane(const frame_plan *plan, const camera *c, plane on, const row_span *spans,
                         int32_t count);

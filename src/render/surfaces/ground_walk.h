// Finds where the surface changes along a scanline.
#pragma once

#include "render/frame_plan.h"
#include "render/surfaces/plane.h"

// One of some scanlines, and the plane that it crosses.
typedef struct scanline {
    const row_runs *runs;
    const scanlines *lines;
    ptrdiff_t i;
    plane plane;
} scanline;

static inline int32_t scanline_pixels(scanline s) {
    return s.runs->right[s.i] - s.runs->left[s.i];
}

// Tiles with different floors often share a ceiling.
bool tiles_look_alike(plane_kind kind, const tile *t, const tile *other);

// Columns that look like one tile, up to `end`.
typedef struct ground_run {
    const tile *tile;
    int32_t end;
} ground_run;

// The longest run from column `x` on. It looks under pixels, so it serves any scanline.
ground_run ground_run_from(const frame_plan *plan, scanline s, int32_t x);

// One axis of a scanline, mirrored if need be so that it grows. Distances are in half places, from
// the middle of the first, which is on no grid line.
typedef struct axis_walk {
    ptrdiff_t step; // from one cell to the next
    int64_t length, to_edge;
} axis_walk;

// A DDA in integers, from one end of a scanline to the other. It is quicker than ground_run_from.
typedef struct ground_walk {
    axis_walk x, y;
    const uint8_t *at; // in the scene's ground
    uint32_t steps;    // that are left
} ground_walk;

static inline axis_walk axis_walk_of(const scanline_axis *a, ptrdiff_t i, ptrdiff_t stride) {
    const int64_t change = (int64_t)a->last[i] - a->first[i];
    const ptrdiff_t mirror = -(ptrdiff_t)(change < 0); // all ones or 0
    const int64_t to_edge = (~a->first[i] ^ (uint32_t)mirror) % PLACES;
    return (axis_walk){(stride ^ mirror) - mirror, 2 * ((change ^ mirror) - mirror),
                       2 * to_edge + 1};
}

// The scanline must be on a floor or a ceiling, with both ends inside it.
static inline ground_walk ground_walk_of(const grid *ground, scanline s) {
    return (ground_walk){axis_walk_of(&s.lines->x, s.i, 1),
                         axis_walk_of(&s.lines->y, s.i, ground->stride),
                         ground->cells + s.lines->first_cell[s.i], s.lines->crossings[s.i]};
}

// The first column past the grid line that the walk has just crossed. Its own numbers are rounded,
// and would make an edge ragged where it runs through the centres of pixels.
static inline int32_t column_past_edge(const scanline_axis *a, scanline s, axis_walk w) {
    const int64_t crossed = w.to_edge / (2 * PLACES);
    const int64_t edge = a->first[s.i] / PLACES + (w.step > 0 ? crossed : 1 - crossed);
    const double column = ((double)edge - a->start[s.i]) / a->step[s.i];
    return (int32_t)clamped(column, s.runs->left[s.i], s.runs->right[s.i] - 1) + 1;
}

// The next run, which may have no column. The last ends with the scanline.
static inline ground_run ground_walk_next(ground_walk *w, const tile *tiles, scanline s) {
    uint8_t glyph = *w->at;
    for (; w->steps > 0; glyph = *w->at) {
        // All ones or 0, since a branch would often be mispredicted.
        const int64_t crosses_x =
            -(int64_t)(w->x.to_edge * w->y.length < w->y.to_edge * w->x.length);
        w->at += w->y.step + (crosses_x & (w->x.step - w->y.step));
        w->x.to_edge += crosses_x & 2 * PLACES;
        w->y.to_edge += ~crosses_x & 2 * PLACES;
        w->steps--;
        if (*w->at != glyph && !tiles_look_alike(s.plane.kind, &tiles[glyph], &tiles[*w->at])) {
            const int32_t end = crosses_x ? column_past_edge(&s.lines->x, s, w->x)
                                          : column_past_edge(&s.lines->y, s, w->y);
            return (ground_run){&tiles[glyph], end};
        }
    }
    return (ground_run){&tiles[glyph], s.runs->right[s.i]};
}

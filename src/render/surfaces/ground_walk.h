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

static inline bool surfaces_equal(const surface *a, const surface *b) {
    return a->picture.frames == b->picture.frames && a->kind == b->kind && a->color == b->color &&
           a->picture.count == b->picture.count && a->picture.fps == b->picture.fps;
}

// Tiles with different floors often share a ceiling.
static inline bool tiles_look_alike(plane_kind kind, const tile *t, const tile *other) {
    return kind == PLANE_CEILING && surfaces_equal(&t->ceiling, &other->ceiling);
}

// Columns that look like one tile, up to `end`.
typedef struct ground_run {
    const tile *tile;
    int32_t end;
} ground_run;

// The longest run from column `x` on. It looks under pixels, so it serves any scanline.
ground_run ground_run_from(const frame_plan *plan, scanline s, int32_t x);

// A DDA in integers, from one end of a scanline to the other. It is quicker than ground_run_from.
typedef struct ground_walk {
    const uint8_t *at; // in the scene's ground
    int64_t error;     // negative if the next grid line is one of x
    uint32_t steps;    // that are left
    uint32_t x_steps;  // that are taken
} ground_walk;

// The scanline must be on a floor or a ceiling, with both ends inside it.
static inline ground_walk ground_walk_of(const grid *ground, scanline s) {
    const scanline_axis *x = &s.lines->x;
    const scanline_axis *y = &s.lines->y;
    return (ground_walk){ground->cells + s.lines->first_cell[s.i],
                         (int64_t)x->to_edge[s.i] * y->length[s.i] -
                             (int64_t)y->to_edge[s.i] * x->length[s.i],
                         s.lines->crossings[s.i], 0};
}

// The first column past the nth grid line of an axis. The walk's own numbers are rounded, and would
// make an edge ragged where it runs through the centres of pixels.
static inline int32_t column_past_edge(const scanline_axis *a, scanline s, int64_t n) {
    const int64_t edge = a->first[s.i] / PLACES + (a->cell_step[s.i] > 0 ? n : 1 - n);
    const double column = ((double)edge - a->start[s.i]) / a->step[s.i];
    return (int32_t)clamped(column, s.runs->left[s.i], s.runs->right[s.i] - 1) + 1;
}

// The next run, which may have no column. The last ends with the scanline.
static inline ground_run ground_walk_next(ground_walk *w, const tile *tiles, scanline s) {
    const scanline_axis *x = &s.lines->x;
    const scanline_axis *y = &s.lines->y;
    const int64_t x_error = 2 * PLACES * (int64_t)y->length[s.i];
    const int64_t y_error = -2 * PLACES * (int64_t)x->length[s.i];
    uint8_t glyph = *w->at;
    for (; w->steps > 0; glyph = *w->at) {
        // All ones or 0, since a branch would often be mispredicted.
        const int64_t crosses_x = -(int64_t)(w->error < 0);
        w->at += y->cell_step[s.i] + (crosses_x & (x->cell_step[s.i] - y->cell_step[s.i]));
        w->error += y_error + (crosses_x & (x_error - y_error));
        w->x_steps -= (uint32_t)crosses_x;
        w->steps--;
        if (*w->at != glyph && !tiles_look_alike(s.plane.kind, &tiles[glyph], &tiles[*w->at])) {
            const uint32_t y_steps = s.lines->crossings[s.i] - w->steps - w->x_steps;
            return (ground_run){&tiles[glyph], column_past_edge(crosses_x ? x : y, s,
                                                                crosses_x ? w->x_steps : y_steps)};
        }
    }
    return (ground_run){&tiles[glyph], s.runs->right[s.i]};
}

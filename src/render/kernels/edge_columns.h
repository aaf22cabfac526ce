// What the renderer of heights computes for each column of an edge, before it draws a pixel.
#pragma once

#include <stdint.h>

#include "base/macros.h"

// An edge's scale is the pixels that one unit of height covers there: the focal length over the
// depth. Unlike the depth, it changes linearly from column to column.
typedef struct edge_scale {
    double first, step;
} edge_scale;

static inline double edge_scale_at(edge_scale e, int32_t x) {
    const double scale = e.first + x * e.step;
    return MAX(scale, 1e-9); // a ray that runs along the edge may round to either side of it
}

// The columns from `left` up to `right`, counted from the slab's first.
typedef struct column_range {
    int32_t left, right;
} column_range;

// Some rows of each of some columns.
typedef struct region {
    column_range columns;
    const int16_t *top, *bottom; // from the leftmost column on
} region;

// A straight line across the frame. In column x it is `first + x * step` rows above the row
// LIMIT_FRAME_SIDE. It is counted upwards so that to truncate it is to round its row up.
typedef struct frame_line {
    double first, step;
} frame_line;

// How many of a region's pixels are on each side of a line.
typedef struct cut_areas {
    int32_t above, below;
} cut_areas;

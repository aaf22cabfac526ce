// A wedge is some neighbouring columns whose rays have crossed the same edges so far. An edge is a
// panel, or a side of a cell where something changes, or a straight row of either.
#pragma once

#include "render/heights/cell_profile.h"
#include "render/heights/leg.h"
#include "render/kernels/edge_columns.h"
#include "render/kernels/floor_span.h"
#include "render/kernels/strips.h"
#include "render/visibility/door_rays.h"

// The frame is drawn in slabs of up to this many columns. Arrays by column hold one slab's.
enum { SLAB_COLUMNS = 960 };

// What one thread draws: a slab, or else its upper or its lower half.
typedef struct slab_part {
    int32_t origin; // the slab's first column in the frame
    row_range rows;
    int32_t middle; // the lower half's first row
} slab_part;

// In each column, the rows from `top` up to `bottom` show nothing yet. A kernel may read a
// vector's worth past the last column.
typedef struct clip_window {
    int16_t top[SLAB_COLUMNS + WIDEST_VECTOR], bottom[SLAB_COLUMNS + WIDEST_VECTOR];
} clip_window;

// The eye's scale, which is nearer than any edge.
#define EYE_SCALE 1e30

// The open space that a wedge is in. `low` is HEIGHT_VOID if no ray of the wedge can meet what is
// below it, and `high` is HEIGHT_SKY if none can meet what is above.
typedef struct open_space {
    int32_t low, high;
    bool is_over; // over a wall, a roof or the void, and not in a room
} open_space;

// The lowest or the highest that a wedge's rays can be, in a cell that one enters at some depth.
typedef struct height_bound {
    double start, slope;
} height_bound;

static inline double height_bound_at(height_bound b, double depth) {
    return b.start + b.slope * depth;
}

// The nearest and the farthest that an edge is in some columns.
static inline depth_range edge_depths(edge_scale e, column_range columns, double focal) {
    const double left = focal / edge_scale_at(e, columns.left);
    const double right = focal / edge_scale_at(e, columns.right - 1);
    return (depth_range){MIN(left, right), MAX(left, right)};
}

typedef struct wedge {
    leg leg;
    column_range columns;
    int32_t window;   // which of the slab's clip windows has its rows
    cell_box cells;   // that it has just entered: a row or a column of cells that are alike
    edge_scale entry; // of the last edge that it crossed
    bool is_past_panel;
    open_space space;
    height_bound lowest, highest;
    int32_t cleared;           // its rays have risen above this height for good; or HEIGHT_VOID
    uint32_t floors, ceilings; // how many it has shown
} wedge;

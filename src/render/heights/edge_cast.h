// Finds the next edge that a wedge meets. As in visibility/wedge_cast.c, if two rays end on one
// edge then so do all the rays between them. So most columns need no DDA.
#pragma once

#include "render/heights/wedge.h"

typedef enum edge_kind {
    EDGE_SIDE,  // of a cell
    EDGE_PANEL, // across the middle of a cell
    EDGE_LAST,  // a side that is past the depth by which the wedge must end
} edge_kind;

typedef struct edge {
    hit hit; // of the leftmost ray; a side belongs to the cell behind it
    edge_kind kind;
    bool is_from_over; // the rays passed over the cell before it
} edge;

// The edge that the wedge's leftmost column meets. Sets `*right` to the first column that meets
// another. `origin` is the slab's first column in the frame.
edge edge_cast(const view *v, const wedge *w, int32_t origin, int32_t *right);

edge_scale edge_scale_of(const edge *e, const camera *c, int32_t origin);

// Finds where an edge ends on the frame. As in visibility/wedge_cast.c, if two rays end on one edge
// then so do all the rays between them. So most columns need no DDA.
#pragma once

#include "render/heights/edge_cast.h"

// Takes the edge that the wedge's leftmost column meets, and makes it as long as it can. Returns
// the first column that meets another edge. If that is one of the wedge's, it sets `next`.
int32_t edge_extend(const view *v, const wedge *w, int32_t origin, edge *e, edge *next);

// The cells along an edge, from `first` on, which is level with its hit.
static inline cell_box edge_cells(const edge *e, cell first) {
    const cell last = face_is_across_x(e->hit.toward) ? (cell){first.x, first.y + e->extra}
                                                      : (cell){first.x + e->extra, first.y};
    return e->extra < 0 ? (cell_box){last, first} : (cell_box){first, last};
}

edge_scale edge_scale_of(const edge *e, const camera *c, int32_t origin);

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
    hit hit;       // of the leftmost ray; a side belongs to the cell behind it
    int32_t extra; // it also has this many more cells to the east or south; negative for the others
    edge_kind kind;
    bool is_from_over;    // the rays passed over the cell before it
    bool is_behind_panel; // the rays entered the cell before it behind its panel
} edge;

// The edge that one of a wedge's columns meets. `origin` is the slab's first column in the frame.
edge edge_cast(const view *v, const wedge *w, int32_t origin, int32_t column);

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

// The DDA that finds the next edge which one of a wedge's rays meets.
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

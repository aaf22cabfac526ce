// Continues a ray through door cells. A panel that hides everything behind it is drawn as a wall.
// One that has risen, or has holes, is stored as a layer, and blended later over what is behind it.
#pragma once

#include "render/visibility/wall_hit.h"

// The most layers in one column. door_overflow.c finds any further panels again for each band.
enum { STACKED_PANELS = 8 };

// The depths at which a ray enters the first and the last of some doors' cells.
typedef struct depth_range {
    double near, far;
} depth_range;

// The panels in front of one group of walls. Layer 0 has each column's nearest, and so on.
// A column with no panel in some layer has a depth of 0 there.
typedef struct panel_stack {
    int count;
    uint16_t overflowed; // bit i is set if column i has more panels than the layers hold
    depth_range overflow[GROUP_COLUMNS];
    strip_group layers[STACKED_PANELS];
} panel_stack;

// Continues from a ray's first hit to what stops it. Adds the see-through panels on the way to
// column `i` of the stack.
wall_hit doors_march(const view *v, const camera *c, point ray, hit h, panel_stack *stack, int i);

// A hit on a wall, which shows a door's jamb if it is beside one.
wall_hit doors_hit_wall(const view *v, const camera *c, point ray, const hit *h);

// True if the ray hits a see-through panel in the door's cell of `h`. Then it sets `seen`.
bool doors_see_through(const view *v, const camera *c, point ray, hit h, wall_hit *seen);

// Sets strip `i` of a layer. The first to be set also fills the others, with a depth of 0.
void doors_set_strip(strip_group *layer, int i, bool is_first, const wall_hit *seen, const view *v,
                     const camera *c);

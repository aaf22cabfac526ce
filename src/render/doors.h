// Follows a ray through doors. A panel that hides all behind it is drawn as a wall. One that has
// risen, or has holes in it, is kept aside, to be laid over what the ray goes on to find.
#pragma once

#include "render/sighting.h"

// In one column. Any more that can be seen through are left out.
enum { MOST_PANELS = 8 };

// The panels in front of one group of walls. Layer 0 has each column's nearest, and so on.
// A column with no panel in some layer has a depth of 0 there.
typedef struct panel_stack {
    int count;
    strip_group layers[MOST_PANELS];
} panel_stack;

// Goes on from a ray's first hit to what stops it, and adds panels to column `i` of the stack.
sighting doors_follow(const view *v, const camera *c, point ray, hit h, panel_stack *stack, int i);

// Finds the see-through door panels that did not fit in a column's stack. They must be drawn from
// far to near, so each ray is walked backwards. That takes no memory, however many there are.
#pragma once

#include "render/frame_plan.h"

typedef struct far_panels {
    const frame_plan *plan;
    int32_t group;
    float near, far;
    uint16_t walking; // bit i is set until column i has no panels left
    ray_rewind rays[GROUP_COLUMNS];
} far_panels;

// For the panels of one patch that are beyond the depth `near`, and not beyond `far`.
void far_panels_begin(far_panels *walk, const frame_plan *plan, int32_t group, int32_t top,
                      float near, float far);

// Makes a layer of each column's next panel, with a depth of 0 for none. False after the last.
bool far_panels_next(far_panels *walk, strip_group *layer);

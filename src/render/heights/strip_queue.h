// Collects a slab's strips into groups for the kernels. Each group of columns has a stack of
// layers, and a strip goes above all others in its column. So a column's strips are drawn in the
// order that they were added. A group that has no layer left is drawn, so a column can have any
// number.
#pragma once

#include "render/frame_plan.h"
#include "render/heights/wedge.h"

enum { QUEUE_LAYERS = 16, SLAB_GROUPS = SLAB_COLUMNS / GROUP_COLUMNS };

typedef struct strip_layer {
    strip_group strips;
    strip_slopes slopes;
} strip_layer;

// Which parts of a group's layers are in use.
typedef struct layer_stack {
    int32_t count;
    uint32_t graded;                // bit n is set if layer n has slopes
    uint16_t columns[QUEUE_LAYERS]; // that have a strip, as in a stencil
} layer_stack;

typedef struct strip_queue {
    const frame_plan *plan;
    slab_part part;
    bool blends; // its strips go over what is drawn, and do not replace it
    stencil everywhere;
    layer_stack stacks[SLAB_GROUPS];
    strip_layer layers[QUEUE_LAYERS][SLAB_GROUPS];
} strip_queue;

void strip_queue_begin(strip_queue *q, const frame_plan *plan, slab_part part, bool blends);

// Draws what is waiting.
void strip_queue_flush(strip_queue *q);

// The layer in which the caller must set a strip for each of some columns of a group. A strip may
// have no row. If they are graded it sets their slopes too, and the queue must not blend.
strip_layer *strip_queue_reserve(strip_queue *q, int32_t group, uint16_t columns, bool are_graded);

// Adds a strip of one colour, which light does not change.
void strip_queue_add_color(strip_queue *q, int32_t x, int32_t top, int32_t bottom, uint32_t color,
                           float depth);

// Collects a slab's strips into groups for the kernels. Layer n of a group has the nth strip of
// each of its columns, so a column's strips are drawn in the order that they were added. When a
// column has no layer left its group is drawn, so a column can have any number of strips.
#pragma once

#include "render/frame_plan.h"
#include "render/heights/wedge.h"

enum { QUEUE_LAYERS = 32, SLAB_GROUPS = SLAB_COLUMNS / GROUP_COLUMNS };

typedef struct strip_queue {
    const frame_plan *plan;
    int32_t origin; // the slab's first column in the frame
    bool blends;    // its strips go over what is drawn, and do not replace it
    uint8_t counts[SLAB_COLUMNS];
    strip_group layers[SLAB_GROUPS][QUEUE_LAYERS];
    // Bit n is set if layer n of a group has slopes.
    uint32_t graded[SLAB_GROUPS];
    strip_slopes slopes[SLAB_GROUPS][QUEUE_LAYERS];
} strip_queue;

void strip_queue_begin(strip_queue *q, const frame_plan *plan, int32_t origin, bool blends);

// These draw what is waiting: in one group, or in all.
void strip_queue_flush_group(strip_queue *q, int32_t group);
void strip_queue_flush(strip_queue *q);

// The strip must have a row.
static inline void strip_queue_add(strip_queue *q, int32_t x, const texel *texels, strip_rows rows,
                                   shade s, float depth) {
    const uint32_t group = (uint32_t)x / GROUP_COLUMNS;
    const int i = (int)((uint32_t)x % GROUP_COLUMNS);
    if (q->counts[x] == QUEUE_LAYERS) {
        strip_queue_flush_group(q, (int32_t)group);
    }
    strip_group *g = &q->layers[group][q->counts[x]++];
    strip_place(g, i, rows);
    strip_shade(g, i, s);
    g->texels[i] = texels;
    g->depth[i] = depth;
    __builtin_prefetch(strip_texel_at(g, i, rows.top), 0, 2); // it is drawn much later
}

// Lets the light of a column's latest strip change by `slope` in each row. The queue must not
// blend.
static inline void strip_queue_grade(strip_queue *q, int32_t x, light_rgb slope) {
    const uint32_t group = (uint32_t)x / GROUP_COLUMNS;
    const int n = q->counts[x] - 1;
    if (!(q->graded[group] >> n & 1)) {
        q->graded[group] |= 1U << n;
        q->slopes[group][n] = (strip_slopes){0};
    }
    for (int c = 0; c < CHANNELS; c++) {
        q->slopes[group][n].of[c][(uint32_t)x % GROUP_COLUMNS] = slope.of[c];
    }
}

// Adds a strip of one colour, which light does not change.
void strip_queue_add_color(strip_queue *q, int32_t x, int32_t top, int32_t bottom, uint32_t color,
                           float depth);

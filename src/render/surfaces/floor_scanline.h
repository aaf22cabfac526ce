// Turns runs of pixels into the spans that show their floors and ceilings.
#pragma once

#include "render/surfaces/span_batch.h"

// Its runs all show one plane to one camera. In a flat scene they may show the floor and the
// ceiling.
typedef struct scanline_queue {
    plane_mapping mapping;
    int32_t first_floor_row;     // in a flat scene
    bool has_heights, has_lamps; // of the scene
    bool marks_sky;              // in the plan's sky maps
    bool may_walk;               // its runs stay on the map, and their ground varies
    row_runs runs;
    // Pieces of runs that had to be cut, and what each looks like.
    row_runs pieces;
    const tile *piece_tiles[MAX_SCANLINES];
    span_batch batch;
} scanline_queue;

void scanline_queue_begin(scanline_queue *q, const frame_plan *plan, const camera *c, plane on);

// Makes room for more runs.
void scanline_queue_drain(scanline_queue *q);

// Adds the columns from `left` up to `right` of row `y`.
static inline void scanline_queue_add(scanline_queue *q, int32_t y, int32_t left, int32_t right) {
    if (q->runs.count == MAX_SCANLINES) {
        scanline_queue_drain(q);
    }
    row_runs_add(&q->runs, y, left, right);
}

// Draws all that is waiting.
void scanline_queue_flush(scanline_queue *q);

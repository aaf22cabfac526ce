// Keys and their meanings on a plate. A tab parts a line into the two, and a first line without one
// is a heading.
#pragma once

#include "ui/text/paragraph.h"

// Measured in dots.
typedef struct table {
    span heading, rows;
    int32_t row_count;
    int32_t rise, line_height;
    int32_t key_width; // with the gutter
    int32_t row_width;
    int32_t columns; // 1, unless the caller folds the rows into more
} table;

table table_measure(span lines);

// Its plate, in pixels, in the middle of `frame`. It may be the larger of the two.
rect table_box(const table *t, rect frame, int32_t scale);

// What the plate cannot hold gives way to an ellipsis.
void table_draw(const clipped_canvas *target, const table *t, rect box, int32_t scale);

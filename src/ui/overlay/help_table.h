// A table of keyboard keys and their meanings. A tab separates the two on a line, and a first line
// without one is a heading.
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

// Its box, in pixels, in the middle of `frame`. It may be larger than the frame.
rect table_box(const table *t, rect frame, int32_t scale);

// Text that does not fit in the box is replaced by an ellipsis.
void table_draw(const clipped_canvas *target, const table *t, rect box, int32_t scale);

// Text boxes for the status line, the help table and notices, in the parts of the frame that are
// still free.
#pragma once

#include "base/span.h"
#include "ui/draw/occupied_rects.h"

// The largest area that the status line can use: the top of the frame, as far as the minimap.
rect text_boxes_status_area(rect frame);

// One line, at the top left.
void text_boxes_draw_status(const clipped_canvas *target, layout *l, span line);

// A table in the middle, and a wrapped notice along the bottom. Either may be empty. They move,
// change shape and shrink to avoid each other and the layout's claims. If that is not enough they
// cover claims, the earliest first. They are cut only if the frame is too small for the two alone.
void text_boxes_draw(const clipped_canvas *target, const layout *l, span table_lines, span notice);

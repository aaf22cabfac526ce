// Text on plates, in the parts of the frame that are still free.
#pragma once

#include "base/span.h"
#include "ui/draw/layout.h"

// The most that the status can take: the top of the frame, as far as the minimap.
rect panels_status_strip(rect frame);

// One line, at the top left.
void panels_draw_status(const clipped_canvas *target, layout *l, span line);

// A table in the middle, and a wrapped notice along the bottom. Either may be empty. To keep clear
// of each other and of the claims they move, change shape and shrink. If that is not enough they
// cover claims, the earliest first. Only a frame that is too small for the two alone cuts them.
void panels_draw(const clipped_canvas *target, const layout *l, span table_lines, span notice);

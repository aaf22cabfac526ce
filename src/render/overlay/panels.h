// Text on a plate, laid out for the frame that is the easel's clip. `scale` is the font's.
#pragma once

#include "render/overlay/lettering.h"

// Dots between an overlay and the edge of the frame.
enum { OVERLAY_MARGIN = 4 };

// In the middle. A tab parts a line into two columns, and a first line without one is a heading.
// If it is too large its letters shrink, and after that it is cut.
void panel_draw_table(const easel *e, span lines, int32_t scale);

// One line, at the top left.
void panel_draw_status(const easel *e, span line, int32_t scale);

// Along the bottom, wrapped. It grows upwards as far as the status, and after that it is cut.
void panel_draw_notice(const easel *e, span lines, int32_t scale);

// The map round the player, north up, at the top right of the easel's clip. Only the cells on show
// are visited, so the size of the map does not matter.
#pragma once

#include "ui/overlay/paint.h"
#include "world/view.h"

enum { MINIMAP_ZOOMS = 5 };

// The part of the frame that it covers.
rect minimap_plate(rect frame);

// `spread` is the tangent of half the field of view, and `zoom` counts from 0, the farthest.
void minimap_draw(const clipped_canvas *e, const view *v, float spread, int32_t zoom);

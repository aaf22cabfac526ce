// The map round the player, north up, at the top right of the clip rectangle. Only the visible
// cells are visited, so the size of the map does not matter.
#pragma once

#include "ui/draw/paint.h"
#include "world/view.h"

enum { MINIMAP_ZOOMS = 5 };

// The part of the frame that it covers.
rect minimap_box(rect frame);

// `tan_half_fov` is the tangent of half the field of view, and `zoom` counts from 0, the farthest.
void minimap_draw(const clipped_canvas *target, const view *v, float tan_half_fov, int32_t zoom);

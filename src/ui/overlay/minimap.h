// The map round the player, north up, at the top right of the clip rectangle.
#pragma once

#include "ui/draw/paint.h"
#include "world/map_knowledge.h"
#include "world/view.h"

enum { MINIMAP_ZOOMS = 5 };

// The part of the frame that it covers.
rect minimap_box(rect frame);

// `tan_half_fov` is the tangent of half the field of view, and `zoom` counts from 0, the farthest.
void minimap_draw(const clipped_canvas *target, const view *v, const map_knowledge *known,
                  float tan_half_fov, int32_t zoom);

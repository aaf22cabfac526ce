// The background shows where a ray meets nothing. Above the horizon it is the sky, and below it the
// fog's colour. If a scene has only one of those, that shows on both sides; if neither, black.
#pragma once

#include "render/frame_plan.h"
#include "render/heights/wedge.h"

// `origin` is the slab's first column in the frame.
void background_draw(const frame_plan *plan, const leg *l, int32_t origin, column_range columns,
                     const clip_window *rows);

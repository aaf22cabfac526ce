// The background shows where a ray meets nothing. Above the horizon it is the sky. Below, it is the
// fog's colour, or else the sky's bottom row. With neither it is black.
#pragma once

#include "render/frame_plan.h"
#include "render/heights/wedge.h"

// `origin` is the slab's first column in the frame.
void background_draw(const frame_plan *plan, const leg *l, int32_t origin, column_range columns,
                     const clip_window *rows);

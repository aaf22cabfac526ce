// Frames in the byte order of a web page's canvas.
#pragma once

#include "cub3d.h"

// Draws as cub_renderer_draw does, but each pixel is the bytes red, green, blue and 255. That saves
// converting the frame, but works only if nothing is blended: the scene is plain and flat, with no
// door, sprite or HUD. Otherwise it draws nothing, and returns false.
bool cub_renderer_draw_rgba(cub_renderer *renderer, const cub_game *game, const cub_frame *frame);

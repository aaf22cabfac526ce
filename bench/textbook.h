// The baseline: a raycaster as the textbooks teach it. The floor and the ceiling are drawn row by
// row. Then each column casts one ray by DDA, and draws its wall from the top down.
//
// It has one thread, floating point and no mipmaps. It knows walls, F, C and FOG, and no more. Only
// the loaded scene is borrowed from the library.
#pragma once

#include "common/frames/framebuffer.h"

// `fov` is horizontal, in degrees.
void textbook_draw(const cub_scene *scene, cub_pose at, double fov, const framebuffer *frame);

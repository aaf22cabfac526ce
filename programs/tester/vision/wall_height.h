// How tall a wall is in one column. Its two halves are equal, so one that is whole is enough: the
// other may be behind a weapon, or have the hue of the program's own sky.
#pragma once

#include "common/frames/framebuffer.h"
#include "tester/vision/wall_columns.h"

// Carries both ends of the wall past thin things in front of it, such as a crosshair's ring.
void wall_extend(const framebuffer *frame, int x, column *c);

// Whether the program paints a sky or a floor of its own, in place of the scene's colour.
typedef struct backdrop {
    bool own_sky, own_floor;
} backdrop;

backdrop backdrop_of(const framebuffer *frame, const view *v);

// 0 if it is unknown.
double wall_height(const framebuffer *frame, int x, const column *c, backdrop b);

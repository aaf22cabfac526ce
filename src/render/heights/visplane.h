// A visplane, as in Doom, is the part of the frame where one plane shows, or the background does.
// Wedges add to it column by column, from left to right. It is drawn row by row, because a row of
// a plane is all at one depth.
#pragma once

#include "render/heights/vertical_face.h"
#include "render/surfaces/plane.h"

// The height of the ceiling that stands for the background.
#define BACKGROUND ((plane){PLANE_CEILING, HEIGHT_SKY})

typedef struct visplane {
    leg leg;
    plane plane;
    column_range columns; // none if it is not in use
    clip_window rows;
} visplane;

// The nth floor that a wedge shows is likely to be the nth that the wedge beside it showed. So that
// number says which visplane to try, and none is searched for.
enum { VISPLANE_SLOTS = 32 };

typedef struct visplane_set {
    const frame_plan *plan;
    int32_t origin; // the slab's first column in the frame
    visplane floors[VISPLANE_SLOTS], ceilings[VISPLANE_SLOTS], background;
    int16_t span_starts[LIMIT_FRAME_SIDE]; // for each row, while a visplane is drawn
} visplane_set;

void visplanes_begin(visplane_set *s, const frame_plan *plan, int32_t origin);

// Adds a region to `p`, one of the set's. If it cannot join what `p` has, that is drawn first.
void visplanes_add(visplane_set *s, visplane *p, const leg *l, plane shown, region r);

// Draws all that are waiting.
void visplanes_flush(visplane_set *s);

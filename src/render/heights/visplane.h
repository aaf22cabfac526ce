// A visplane, as in Doom, is the part of the frame where one plane shows, or the background does.
// Wedges add to it column by column, from left to right. It is drawn row by row, because a row of
// a plane is all at one depth.
#pragma once

#include "render/heights/vertical_face.h"
#include "render/surfaces/floor_scanline.h"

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
    slab_part part;
    visplane floors[VISPLANE_SLOTS], ceilings[VISPLANE_SLOTS], background;
    // While a visplane is drawn: where each row's span starts.
    int16_t span_starts[LIMIT_FRAME_SIDE];
    scanline_queue scanlines;
} visplane_set;

// In a plain scene, any floor has one colour and is below the horizon, and any ceiling has another
// and is above it. To fill the frame's rows first is faster than to find those planes' outlines.
static inline bool planes_are_filled(const frame_plan *plan) {
    return plan->is_plain && !plan->depths;
}

void visplanes_begin(visplane_set *s, const frame_plan *plan, slab_part part);

// Adds a region to `p`, one of the set's. If it cannot join what `p` has, that is drawn first.
void visplanes_add(visplane_set *s, visplane *p, const leg *l, plane shown, region r);

// Draws all that are waiting.
void visplanes_flush(visplane_set *s);

// Tracks which rectangles of a frame are in use, so that no text is drawn over other text. Each is
// called a claim. Sizes are in pixels.
#pragma once

#include "ui/draw/paint.h"

// Dots between an overlay and the edge of the frame, or the next overlay.
enum { OVERLAY_MARGIN = 4 };

// The HUD claims at most nine rectangles, and the overlays four.
enum { LAYOUT_MAX_CLAIMS = 13 };

typedef struct layout {
    rect frame;
    rect claimed[LAYOUT_MAX_CLAIMS];
    int32_t count;
} layout;

void layout_claim(layout *l, rect r);

// Removes the earliest claim. There must be one.
void layout_drop_first(layout *l);

// Moves `*r` to the nearest place that is `margin` clear of the frame's edge and of every claim.
// False if there is none.
bool layout_find(const layout *l, rect *r, int32_t margin);

// The same, and claims that place.
bool layout_place(layout *l, rect *r, int32_t margin);

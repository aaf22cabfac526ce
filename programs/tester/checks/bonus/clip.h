// A few frames of a window, taken while the player stands still. Clips are compared, and not single
// frames, because a weapon may sway and a minimap may flicker.
#pragma once

#include "tester/trial/trial.h"

enum { CLIP_FRAMES = 12 };

// It starts as zeros. All its frames have one size.
typedef struct clip {
    int count;
    framebuffer frames[CLIP_FRAMES]; // owned
} clip;

// A rectangle of pixels, and how many in it were counted. `right` and `bottom` lie outside it.
typedef struct region {
    int left, top, right, bottom;
    int count;
} region;

// Adds the trial's latest capture. False if the clip is full, or the window has changed its size.
bool clip_add(clip *c, const trial *t);
// Replaces the clip with `count` captures that are `gap_ms` apart. False unless it got them all.
bool clip_record(clip *c, trial *t, int count, uint32_t gap_ms);
void clip_release(clip *c);

// Whether any frame has this colour at this index of its pixels.
bool clip_shows(const clip *c, size_t pixel, uint32_t color);
bool clip_fits(const clip *c, const framebuffer *frame);

// The pixels that are not the same in every frame.
region clip_changes(const clip *c);

// The fraction of `frame` whose colours the clip never shows there. 1 if the sizes differ.
double clip_novelty(const clip *c, const framebuffer *frame);

void region_add(region *r, int x, int y);
bool region_has(const region *r, int x, int y);

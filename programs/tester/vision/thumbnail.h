// A few pixels of a frame, to tell later how much of the picture has changed.
#pragma once

#include "common/frames/framebuffer.h"

enum { THUMBNAIL_SIDE = 96 };

typedef struct thumbnail {
    uint32_t pixels[THUMBNAIL_SIDE * THUMBNAIL_SIDE];
} thumbnail;

// A frame with no pixels counts as black.
void thumbnail_take(thumbnail *t, const framebuffer *frame);

// The fraction of the frame that differs from the thumbnail.
double thumbnail_change(const thumbnail *t, const framebuffer *frame);

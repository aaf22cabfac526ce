// An image with one or more frames.
#pragma once

#include "image/texture.h"

typedef struct animation {
    const texture *const *frames; // NULL if there is no image
    uint32_t count;
    uint32_t fps;
} animation;

// Cuts a horizontal sprite sheet into `count` frames, which share its texels. False if memory runs
// out.
bool animation_create(animation *a, arena *storage, const image *sheet, uint32_t count,
                      uint32_t fps);

// The frame that shows `tick` ticks after the animation began.
static inline const texture *animation_frame(const animation *a, uint64_t tick) {
    return a->frames[a->count > 1 ? tick * a->fps / CUB_TICKS_PER_SECOND % a->count : 0];
}

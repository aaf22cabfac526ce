// A picture that may be animated.
#pragma once

#include "image/texture.h"

typedef struct animation {
    const texture *const *frames; // NULL if there is no picture
    uint32_t count;
    uint32_t fps;
} animation;

// Cuts a horizontal strip into `count` frames, which share its texels. False if memory runs out.
bool animation_create(animation *r, arena *storage, const texture *strip, uint32_t count,
                      uint32_t fps);

// The frame that shows `tick` ticks after the animation began.
static inline const texture *animation_frame(const animation *r, uint64_t tick) {
    return r->frames[r->count > 1 ? tick * r->fps / CUB_TICKS_PER_SECOND % r->count : 0];
}

// A texture is an image and its mipmaps: copies that halve in size down to one texel. A far wall
// is drawn from a small copy, so that it neither shimmers nor reads all over memory.
#pragma once

#include "image/image.h"

enum { TEXTURE_MOST_LEVELS = 15 };

typedef struct texture {
    uint32_t level_count;
    image levels[TEXTURE_MOST_LEVELS];
} texture;

// The texture shares `picture`'s texels. NULL if memory runs out.
const texture *texture_create(arena *home, const image *picture);

// The largest level that a square of `pixels` a side can show without skipping a texel.
static inline const image *texture_level(const texture *t, double pixels) {
    const image *level = t->levels;
    const image *smallest = level + t->level_count - 1;
    const uint32_t side = pixels < UINT32_MAX ? (uint32_t)pixels : UINT32_MAX;
    while (level < smallest && (level->width > side || level->height > side)) {
        level++;
    }
    return level;
}

// A texture is an image and its mipmaps: copies that halve in size down to one texel. A far wall
// is drawn from a small copy, so that it neither shimmers nor reads all over memory.
#pragma once

#include "base/macros.h"
#include "image/image.h"

enum { TEXTURE_MAX_LEVELS = 15 };

// The bounding box of the texels that are not transparent, with `right` and `bottom` just outside
// it. It is all zeros if there are none.
typedef struct extent {
    int32_t left, top, right, bottom;
} extent;

typedef struct texture {
    uint32_t level_count;
    image levels[TEXTURE_MAX_LEVELS];      // for squares: walls, doors, floors and ceilings
    image sprite_mips[TEXTURE_MAX_LEVELS]; // for what keeps its proportions: sprites and the sky
    extent extents[TEXTURE_MAX_LEVELS];    // of each of sprite_mips
    bool is_opaque;
} texture;

// The texture shares `source`'s texels. NULL if memory runs out.
const texture *texture_create(arena *storage, const image *source);

// The same for an image that is never stretched over a square, such as the sky. It takes less
// memory, since its `levels` are its `sprite_mips`.
const texture *texture_create_proportional(arena *storage, const image *source);

// The largest level whose longer side is under 2^(n + 1), since the nth from the smallest has one
// of at least 2^n, and less than twice that.
static inline const image *texture_nth_smallest(const texture *t, uint32_t n) {
    return t->levels + (t->level_count - 1 - MIN(n, t->level_count - 1));
}

// The largest level that a square of `pixels` a side can show without skipping a texel.
static inline const image *texture_level(const texture *t, double pixels) {
    const uint32_t most = pixels < UINT32_MAX ? (uint32_t)pixels : UINT32_MAX;
    const image *level = texture_nth_smallest(t, 31 - (uint32_t)__builtin_clz(most | 1));
    const uint32_t side = MAX(level->width, level->height);
    return side > 1 && side > most ? level + 1 : level;
}

// The largest level whose longer side, squared, is at most `max_texels`, or else the smallest.
static inline const image *texture_level_by_area(const texture *t, uint32_t max_texels) {
    const image *level =
        texture_nth_smallest(t, (31 - (uint32_t)__builtin_clz(max_texels | 1)) / 2);
    const uint32_t side = MAX(level->width, level->height);
    return side > 1 && side * side > max_texels ? level + 1 : level;
}

// The largest sprite mipmap that skips no texel, if one texel of the full image is `scale` pixels
// wide.
static inline const image *texture_sprite_mip(const texture *t, double scale) {
    uint32_t level = 0;
    while (level + 1 < t->level_count && scale * (1U << level) < 1) {
        level++;
    }
    return &t->sprite_mips[level];
}

static inline extent texture_extent(const texture *t, const image *sprite_mip) {
    return t->extents[sprite_mip - t->sprite_mips];
}

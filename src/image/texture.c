#include "image/texture.h"

#include <assert.h>

#include "base/macros.h"

// Box filter taps along one axis: the source texels of one new texel, with weights out of 256.
typedef struct taps {
    uint32_t first, count;
    uint32_t weights[3];
} taps;

// A side stays as it is, or is halved. Halving an odd side leaves each new texel a little more
// than two old ones, so it overlaps three.
static taps taps_for(uint32_t at, uint32_t from, uint32_t to) {
    if (from == to) {
        return (taps){at, 1, {256}};
    }
    if (from == 2 * to) {
        return (taps){2 * at, 2, {128, 128}};
    }
    const uint32_t left = 256 * (to - at) / from;
    const uint32_t right = 256 * (at + 1) / from;
    return (taps){2 * at, 3, {left, 256 - left - right, right}};
}

// SWAR: spreads a texel's bytes 16 bits apart, so that one multiplication scales all four.
static uint64_t spread(texel t) {
    return (t & 0x00FF00FF) | (uint64_t)(t & 0xFF00FF00) << 24;
}

static uint64_t divide_by_256(uint64_t sums) {
    return (sums + 0x0080008000800080) >> 8 & 0x00FF00FF00FF00FF;
}

static texel weighted_mean(const image *from, taps across, taps down) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < across.count; i++) {
        const texel *column = image_column(from, across.first + i) + down.first;
        uint64_t column_sum = 0;
        for (uint32_t j = 0; j < down.count; j++) {
            column_sum += spread(column[j]) * down.weights[j];
        }
        sum += divide_by_256(column_sum) * across.weights[i];
    }
    sum = divide_by_256(sum);
    return (texel)(sum | sum >> 24);
}

// The usual case, in a loop simple enough for the compiler to vectorise.
static void halve_both_ways(const texel *left, const texel *right, texel *out, size_t count) {
    for (size_t y = 0; y < count; y++) {
        const texel four[] = {left[2 * y], left[2 * y + 1], right[2 * y], right[2 * y + 1]};
        uint32_t even = 0x00020002;
        uint32_t odd = 0x00020002;
        for (int i = 0; i < 4; i++) {
            even += four[i] & 0x00FF00FF;
            odd += four[i] >> 8 & 0x00FF00FF;
        }
        out[y] = (even >> 2 & 0x00FF00FF) | (odd << 6 & 0xFF00FF00);
    }
}

static void shrink(const image *from, const image *to) {
    for (uint32_t x = 0; x < to->width; x++) {
        const taps across = taps_for(x, from->width, to->width);
        texel *out = image_column(to, x);
        if (across.count == 2 && from->height == 2 * to->height) {
            halve_both_ways(image_column(from, across.first), image_column(from, across.first + 1),
                            out, to->height);
            continue;
        }
        for (uint32_t y = 0; y < to->height; y++) {
            out[y] = weighted_mean(from, across, taps_for(y, from->height, to->height));
        }
    }
}

// A face is square whatever its texture's shape. So a much shorter side is already coarse enough,
// and waits until the longer one has come down to it.
static uint32_t next_side(uint32_t side, uint32_t other, bool is_for_square) {
    return side > 1 && (side > other / 2 || !is_for_square) ? side / 2 : side;
}

static bool is_opaque(const image *source) {
    texel all = 0;
    for (uint32_t x = 0; x < source->width && all <= TEXEL_COLOR; x++) {
        const texel *column = image_column(source, x);
        for (uint32_t y = 0; y < source->height; y++) {
            all |= column[y];
        }
    }
    return all <= TEXEL_COLOR;
}

static extent extent_of(const image *source) {
    extent e = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t x = 0; x < (int32_t)source->width; x++) {
        const texel *column = image_column(source, (uint32_t)x);
        int32_t top = 0;
        int32_t bottom = (int32_t)source->height;
        while (top < bottom && column[top] == TEXEL_TRANSPARENT) {
            top++;
        }
        while (top < bottom && column[bottom - 1] == TEXEL_TRANSPARENT) {
            bottom--;
        }
        if (top < bottom) {
            e = (extent){MIN(e.left, x), MIN(e.top, top), x + 1, MAX(e.bottom, bottom)};
        }
    }
    return e.right > 0 ? e : (extent){0};
}

// If the image is nearly square, its sprite mipmaps are the same images as its `levels`.
static bool add_sprite_mips(texture *t, arena *storage) {
    t->sprite_mips[0] = t->levels[0];
    t->extents[0] = extent_of(t->sprite_mips);
    for (uint32_t i = 1; i < t->level_count; i++) {
        const image *last = &t->sprite_mips[i - 1];
        const uint32_t width = last->width > 1 ? last->width / 2 : 1;
        const uint32_t height = last->height > 1 ? last->height / 2 : 1;
        if (width == t->levels[i].width && height == t->levels[i].height) {
            t->sprite_mips[i] = t->levels[i];
        } else if (image_create(&t->sprite_mips[i], storage, width, height)) {
            shrink(last, &t->sprite_mips[i]);
        } else {
            return false;
        }
        t->extents[i] = extent_of(&t->sprite_mips[i]);
    }
    return true;
}

static const texture *create(arena *storage, const image *source, bool is_for_square) {
    texture *t = arena_alloc(storage, 1, sizeof *t);
    if (!t) {
        return NULL;
    }
    *t = (texture){1, {*source}, .is_opaque = is_opaque(source)};
    for (image *last = t->levels; last->width > 1 || last->height > 1; last++) {
        assert(t->level_count < TEXTURE_MAX_LEVELS);
        if (!image_create(last + 1, storage, next_side(last->width, last->height, is_for_square),
                          next_side(last->height, last->width, is_for_square))) {
            return NULL;
        }
        image_fill_repeats(last);
        shrink(last, last + 1);
        t->level_count++;
    }
    return add_sprite_mips(t, storage) ? t : NULL;
}

const texture *texture_create(arena *storage, const image *source) {
    return create(storage, source, true);
}

const texture *texture_create_proportional(arena *storage, const image *source) {
    return create(storage, source, false);
}

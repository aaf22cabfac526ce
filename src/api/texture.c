// The public calls that make a texture from the caller's pixels.
#include "api/texture.h"

#include "api/reserved.h"
#include "image/caller_image.h"
#include "sys/default_allocator.h"

static texel premultiply(uint32_t argb) {
    const uint32_t alpha = argb >> 24;
    texel t = (UINT8_MAX - alpha) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        t |= ((argb >> shift & UINT8_MAX) * alpha + UINT8_MAX / 2) / UINT8_MAX << shift;
    }
    return t;
}

// NULL if memory runs out.
static const texture *texture_from(arena *memory, const cub_image *source) {
    image copy;
    if (!image_create(&copy, memory, source->width, source->height)) {
        return NULL;
    }
    for (uint32_t x = 0; x < copy.width; x++) {
        texel *column = image_column(&copy, x);
        for (uint32_t y = 0; y < copy.height; y++) {
            column[y] = premultiply(caller_image_pixel(source, x, y));
        }
    }
    return texture_create(memory, &copy);
}

cub_status cub_texture_create(const cub_image *source, const cub_texture_options *options,
                              cub_texture **created) {
    *created = NULL;
    if (!caller_image_is_valid(source) || !RESERVED_IS_ZERO(source) ||
        (options && !RESERVED_IS_ZERO(options))) {
        return CUB_BAD_ARGUMENT;
    }
    arena memory = sys_arena(options ? options->allocator : NULL);
    cub_texture *t = arena_alloc(&memory, 1, sizeof *t);
    const texture *mipmaps = t ? texture_from(&memory, source) : NULL;
    if (!mipmaps) {
        arena_release(&memory);
        return CUB_NO_MEMORY;
    }
    *t = (cub_texture){memory, mipmaps};
    *created = t;
    return CUB_OK;
}

void cub_texture_destroy(cub_texture *t) {
    if (t) {
        arena_release(&t->memory);
    }
}

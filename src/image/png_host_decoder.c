// PNG in a build without libpng. Only the size is read here, so that the limits hold before any
// memory is taken. The pixels come from cub_supply_png, which the program defines.
#include <string.h>

#include "cub3d_internal.h"
#include "image/decoder.h"
#include "image/png_common.h"

// png = signature length "IHDR" width height ...
static const char opening[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
enum { WIDTH_AT = sizeof opening - 1, HEIGHT_AT = WIDTH_AT + 4, SIZE_END = HEIGHT_AT + 4 };

static uint32_t big_endian(const char *bytes) {
    uint32_t value = 0;
    for (int i = 0; i < 4; i++) {
        value = value << 8 | (uint8_t)bytes[i];
    }
    return value;
}

static bool read_pixels(decoder *d, span bytes, uint32_t width, uint32_t height) {
    uint8_t *rgba = arena_alloc(d->scratch, (size_t)width * height, RGBA_BYTES);
    if (!rgba) {
        return decoder_out_of_memory(d);
    }
    const bool supplied = cub_supply_png(bytes.start, bytes.length, width, height, rgba);
    const image out_image = d->picture; // its height is 0 if the file is only checked
    const uint8_t *next = rgba;
    for (uint32_t y = 0; supplied && y < out_image.height; y++) {
        for (uint32_t x = 0; x < width; x++, next += RGBA_BYTES) {
            image_column(&out_image, x)[y] = texel_from_rgba(next);
        }
    }
    arena_free(d->scratch, rgba);
    return supplied || decoder_fail(d, 0, "its pixels are damaged or cut short");
}

bool png_decode(decoder *d, span bytes) {
    if (bytes.length < SIZE_END || memcmp(bytes.start, opening, WIDTH_AT) != 0) {
        return decoder_fail(d, 0, "it does not begin as a PNG file does");
    }
    const uint32_t width = big_endian(bytes.start + WIDTH_AT);
    const uint32_t height = big_endian(bytes.start + HEIGHT_AT);
    if (width == 0 || height == 0) {
        return decoder_fail(d, 0, "it has no pixels");
    }
    const uint64_t max_pixels = png_max_pixels(bytes, 1);
    if (!decoder_begin(d, width, height, max_pixels)) {
        return false;
    }
    if ((uint64_t)width * height > max_pixels) {
        return decoder_fail(d, 0, "the file is cut short");
    }
    return read_pixels(d, bytes, width, height);
}

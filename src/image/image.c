#include "image/image.h"

#include <string.h>

bool image_create(image *img, arena *storage, uint32_t width, uint32_t height) {
    // Columns a multiple of a kibibyte apart would all compete for the same few cache sets.
    const uint32_t gap = height % 256 == 0       ? 2 * IMAGE_REPEATS
                         : image_repeats(height) ? IMAGE_REPEATS
                                                 : 0;
    const uint32_t stride = height + gap;
    const size_t count = (size_t)width * stride;
    texel *block = arena_alloc(storage, IMAGE_MARGIN + count + IMAGE_MARGIN, sizeof(texel));
    if (!block) {
        return false;
    }
    *img = (image){width, height, stride, block + IMAGE_MARGIN};
    memset(block, 0, IMAGE_MARGIN * sizeof(texel));
    memset(img->texels + count, 0, IMAGE_MARGIN * sizeof(texel));
    for (uint32_t x = 0; x < width; x++) {
        memset(image_column(img, x) + height, 0, gap * sizeof(texel));
    }
    return true;
}

void image_fill_repeats(const image *img) {
    for (uint32_t x = 0; image_repeats(img->height) && x < img->width; x++) {
        texel *column = image_column(img, x);
        memcpy(column + img->height, column, IMAGE_REPEATS * sizeof(texel));
    }
}

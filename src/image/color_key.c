#include "image/color_key.h"

// The bottom edge does not count, since a sprite stands on it.
bool color_key_detect(const image *img, uint32_t *key) {
    *key = image_column(img, 0)[0];
    uint64_t on_edge = 0;
    uint64_t in_all = 0;
    for (uint32_t x = 0; x < img->width; x++) {
        const texel *column = image_column(img, x);
        for (uint32_t y = 0; y < img->height; y++) {
            in_all += column[y] == *key;
            on_edge += column[y] == *key && (y == 0 || x == 0 || x == img->width - 1);
        }
    }
    const uint64_t edge = img->width + 2 * (uint64_t)img->height;
    const uint64_t area = (uint64_t)img->width * img->height;
    return *key <= TEXEL_COLOR && on_edge * 2 >= edge && in_all * 5 >= area && in_all < area;
}

// 0x980088 is Wolfenstein 3D's, whose sprites many projects borrow.
bool color_key_is_customary(uint32_t key) {
    return key == 0x000000 || key == 0xFF00FF || key == 0x00FF00 || key == 0x00FFFF ||
           key == 0x980088;
}

bool color_key_apply(image *copy, arena *storage, const image *img, uint32_t key) {
    if (!image_create(copy, storage, img->width, img->height)) {
        return false;
    }
    for (uint32_t x = 0; x < img->width; x++) {
        const texel *from = image_column(img, x);
        texel *to = image_column(copy, x);
        for (uint32_t y = 0; y < img->height; y++) {
            to[y] = from[y] == key ? TEXEL_TRANSPARENT : from[y];
        }
    }
    return true;
}

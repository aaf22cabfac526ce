// The pixels of a frame, with their size.
#pragma once

#include "cub3d.h"

typedef struct framebuffer {
    uint32_t width, height;
    uint32_t *pixels; // 0x00RRGGBB, row by row with no gap
} framebuffer;

static inline bool framebuffer_encode(const framebuffer *f, cub_file_format format, cub_sink sink) {
    const cub_image image = {f->pixels, .width = f->width, .height = f->height};
    return cub_encode_image(&image, format, sink) == CUB_OK;
}

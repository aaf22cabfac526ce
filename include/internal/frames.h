// Short forms of public calls for frames and image files, and the hook for builds without libpng.
#pragma once

#include "cub3d.h"

// cub_renderer_draw_with, with no option but `depths`.
void cub_renderer_draw_depth(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                             float *depths);

typedef struct cub_picture {
    uint32_t width, height;
    uint32_t *pixels; // row by row, with no gap
} cub_picture;

// As cub_pixels_create, but NULL on failure, and released by free.
uint32_t *cub_allocate_pixels(size_t count);

typedef cub_image_format cub_format;

// cub_encode_image, for a cub_picture.
bool cub_encode_picture(const cub_picture *picture, cub_image_format format, cub_sink sink);

// A build without libpng, such as WebAssembly's, leaves this call for the program to define.
// It decodes a PNG file whose header gives this width and height, or returns false. `rgba` takes
// four bytes a pixel, row by row with no gap: samples as they are stored, scaled to 8 bits, with no
// gamma and not premultiplied.
bool cub_supply_png(const void *file, size_t size, uint32_t width, uint32_t height, uint8_t *rgba);

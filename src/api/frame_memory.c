// The public calls that allocate the pixels of a frame.
#include <stdlib.h>

#include "cub3d.h"
#include "image/caller_image.h"
#include "sys/heap.h"

cub_status cub_pixels_create(uint32_t width, uint32_t height, uint32_t **pixels) {
    *pixels = NULL;
    if (!image_size_is_valid(width, height)) {
        return CUB_BAD_ARGUMENT;
    }
    *pixels = heap_allocate((size_t)width * height * sizeof **pixels);
    return *pixels ? CUB_OK : CUB_NO_MEMORY;
}

void cub_pixels_destroy(uint32_t *pixels) {
    free(pixels);
}

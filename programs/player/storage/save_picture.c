#include "player/storage/save_picture.h"

#include "common/frames/offscreen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIXEL_COUNT = CUB_SLOT_WIDTH * CUB_SLOT_HEIGHT, HEADER_BYTES = 32 };

bool save_picture_write(const cub_game *game, cub_renderer_options look, cub_sink sink) {
    look.width = CUB_SLOT_WIDTH;
    look.height = CUB_SLOT_HEIGHT;
    look.threads = 1;
    offscreen small;
    bool written = offscreen_open(&small, look);
    if (written) {
        const cub_frame frame = offscreen_frame(&small);
        cub_renderer_draw_with(small.renderer, game, &frame,
                               &(cub_draw_options){.flags = CUB_DRAW_NO_HUD});
        written = framebuffer_encode(&small.picture, CUB_PPM, sink);
    }
    offscreen_close(&small);
    return written;
}

static bool read_pixels(FILE *file, uint32_t *pixels) {
    char expected[HEADER_BYTES];
    char found[HEADER_BYTES];
    const size_t size = (size_t)snprintf(expected, sizeof expected, "P6\n%d %d\n255\n",
                                         CUB_SLOT_WIDTH, CUB_SLOT_HEIGHT);
    if (fread(found, size, 1, file) != 1 || memcmp(found, expected, size) != 0) {
        return false;
    }
    for (size_t y = 0; y < CUB_SLOT_HEIGHT; y++) {
        uint8_t row[CUB_SLOT_WIDTH][3];
        if (fread(row, sizeof row, 1, file) != 1) {
            return false;
        }
        for (size_t x = 0; x < CUB_SLOT_WIDTH; x++) {
            *pixels++ = (uint32_t)(row[x][0] << 16 | row[x][1] << 8 | row[x][2]);
        }
    }
    return true;
}

cub_image save_picture_read(const char *path) {
    cub_file_info info = {0};
    cub_system_reader()->inspect(NULL, path, &info);
    FILE *file = info.kind == CUB_FILE_REGULAR ? fopen(path, "rbe") : NULL;
    if (!file) {
        return (cub_image){0};
    }
    uint32_t *pixels = malloc(PIXEL_COUNT * sizeof *pixels);
    const bool is_read = pixels && read_pixels(file, pixels);
    fclose(file);
    if (!is_read) {
        free(pixels);
        return (cub_image){0};
    }
    return (cub_image){pixels, .width = CUB_SLOT_WIDTH, .height = CUB_SLOT_HEIGHT};
}

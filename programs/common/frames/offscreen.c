#include "common/frames/offscreen.h"

#include "common/cli/frame_options.h"
#include "common/errors.h"

#include <inttypes.h>

bool offscreen_open(offscreen *c, cub_renderer_options options) {
    if (options.width == 0) {
        options.width = FRAME_WIDTH;
        options.height = FRAME_HEIGHT;
    }
    *c = (offscreen){.picture = {.width = options.width, .height = options.height}};
    if (cub_pixels_create(options.width, options.height, &c->picture.pixels) != CUB_OK ||
        cub_renderer_create(&options, &c->renderer) != CUB_OK) {
        fail("there is not enough memory for a frame of %" PRIu32 "x%" PRIu32, options.width,
             options.height);
        return false;
    }
    return true;
}

void offscreen_close(offscreen *c) {
    cub_renderer_destroy(c->renderer);
    cub_pixels_destroy(c->picture.pixels);
}

size_t offscreen_pixel_count(const offscreen *c) {
    return (size_t)c->picture.width * c->picture.height;
}

cub_frame offscreen_frame(const offscreen *c) {
    return (cub_frame){.pixels = c->picture.pixels};
}

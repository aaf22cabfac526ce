#include "common/frames/offscreen.h"

#include "common/cli/frame_options.h"
#include "common/errors.h"

#include <inttypes.h>
#include <stdlib.h>

bool canvas_open(canvas *c, cub_renderer_options options) {
    if (options.width == 0) {
        options.width = FRAME_WIDTH;
        options.height = FRAME_HEIGHT;
    }
    *c = (canvas){.picture = {.width = options.width, .height = options.height}};
    c->picture.pixels = cub_allocate_pixels(canvas_pixel_count(c));
    if (!c->picture.pixels || cub_renderer_create(&options, &c->renderer) != CUB_OK) {
        fail("there is not enough memory for a frame of %" PRIu32 "x%" PRIu32, options.width,
             options.height);
        return false;
    }
    return true;
}

void canvas_close(canvas *c) {
    cub_renderer_destroy(c->renderer);
    free(c->picture.pixels);
}

size_t canvas_pixel_count(const canvas *c) {
    return (size_t)c->picture.width * c->picture.height;
}

cub_frame canvas_frame(const canvas *c) {
    return (cub_frame){.pixels = c->picture.pixels};
}

#include "canvas.h"

#include "cli/frame_options.h"
#include "failure.h"

#include <inttypes.h>
#include <stdlib.h>

// Vector stores are fastest when none of them straddles two cache lines.
enum { CACHE_LINE = 64 };

bool canvas_open(canvas *c, cub_renderer_options options) {
    if (options.width == 0) {
        options.width = FRAME_WIDTH;
        options.height = FRAME_HEIGHT;
    }
    *c = (canvas){.picture = {.width = options.width, .height = options.height}};
    const size_t lines = canvas_pixel_count(c) * sizeof(uint32_t) / CACHE_LINE + 1;
    c->picture.pixels = aligned_alloc(CACHE_LINE, lines * CACHE_LINE);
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

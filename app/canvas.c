#include "canvas.h"

#include "cli/frame_options.h"
#include "failure.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

// The renderer writes sixteen rows at a time. In small pages, each would miss the TLB by itself.
static uint32_t *allocate_pixels(size_t count) {
    const size_t size = (count * sizeof(uint32_t) / HUGE_PAGE + 1) * HUGE_PAGE;
    uint32_t *pixels = aligned_alloc(HUGE_PAGE, size);
#ifdef MADV_HUGEPAGE
    if (pixels && size > HUGE_PAGE) {
        madvise(pixels, size, MADV_HUGEPAGE);
    }
#endif
    return pixels;
}

bool canvas_open(canvas *c, cub_renderer_options options) {
    if (options.width == 0) {
        options.width = FRAME_WIDTH;
        options.height = FRAME_HEIGHT;
    }
    *c = (canvas){.picture = {.width = options.width, .height = options.height}};
    c->picture.pixels = allocate_pixels(canvas_pixel_count(c));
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

// A renderer with pixels of its own, for frames that go to no window.
#pragma once

#include "common/frames/framebuffer.h"

typedef struct offscreen {
    cub_renderer *renderer;
    framebuffer picture;
} offscreen;

// Close it even if this fails.
bool offscreen_open(offscreen *c, cub_renderer_options options);
void offscreen_close(offscreen *c);

size_t offscreen_pixel_count(const offscreen *c);
cub_frame offscreen_frame(const offscreen *c);

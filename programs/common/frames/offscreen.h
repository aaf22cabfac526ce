// A renderer with pixels of its own, for frames that go to no window.
#pragma once

#include "cub3d_internal.h"

typedef struct canvas {
    cub_renderer *renderer;
    cub_picture picture;
} canvas;

// Close the canvas even if this fails.
bool canvas_open(canvas *c, cub_renderer_options options);
void canvas_close(canvas *c);

size_t canvas_pixel_count(const canvas *c);
cub_frame canvas_frame(const canvas *c);

// Frames with depth, image files and overlays.
#pragma once

#include "cub3d.h"

// ---- Frames -------------------------------------------------------------------------------------

// The instruction sets that this processor can draw with, best first, and NULL after the last.
const char *cub_simd_at(size_t index);

const char *cub_renderer_simd(const cub_renderer *renderer);
uint32_t cub_renderer_threads(const cub_renderer *renderer);

// Draws a frame, and also stores each pixel's distance along the view axis, row by row.
void cub_renderer_draw_depth(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                             float *depths);

typedef struct cub_picture {
    uint32_t width, height;
    uint32_t *pixels; // row by row, with no gap
} cub_picture;

// Room for a frame, in the memory that is quickest to draw in. NULL if there is none; free it.
uint32_t *cub_allocate_pixels(size_t count);

typedef enum cub_format { CUB_PNG, CUB_BMP, CUB_PPM } cub_format;

bool cub_encode_picture(const cub_picture *picture, cub_format format, cub_sink sink);
bool cub_encode_depth(const float *depths, uint32_t width, uint32_t height, cub_sink sink);

// A build without libpng, such as WebAssembly's, lacks the two calls above, and leaves this one for
// the program to define. It decodes a PNG file whose header gives this width and height, or returns
// false. `rgba` takes four bytes a pixel, row by row with no gap: samples as they are stored,
// scaled to 8 bits, with no gamma and not multiplied by alpha.
bool cub_supply_png(const void *file, size_t size, uint32_t width, uint32_t height, uint8_t *rgba);

// ---- Overlays -----------------------------------------------------------------------------------

enum { CUB_ZOOM_LEAST = -2, CUB_ZOOM_MOST = 2 };

// The strings are UTF-8, with newlines between lines. One that is NULL or empty is not drawn.
// The panel and the notice move and shrink to keep clear of each other and of the HUD.
typedef struct cub_overlay {
    bool minimap;       // at the top right
    int zoom;           // of the minimap: 0 is the default, and more is closer
    const char *panel;  // in the middle: a heading if the first line has no tab, then KEY\tMEANING
    const char *status; // one line at the top left
    const char *notice; // along the bottom, wrapped; what the frame cannot hold is cut
} cub_overlay;

// Draws over a frame that cub_renderer_draw has just finished. It allocates nothing.
void cub_renderer_draw_overlay(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                               const cub_overlay *overlay);

// Renderers: a game drawn into your own pixels.
#ifndef CUB3D_RENDER_H
#define CUB3D_RENDER_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cub_filter {
    CUB_FILTER_MIPMAP,  ///< Far walls do not shimmer. Its exact pixels may improve in a release.
    CUB_FILTER_NEAREST, ///< Each pixel is the texel under its centre.
} cub_filter;

typedef enum cub_faces {
    CUB_FACES_INWARD,  ///< Looking north you see NO.
    CUB_FACES_OUTWARD, ///< NO is on the faces that point north.
} cub_faces;

typedef struct cub_renderer_options {
    uint32_t width, height; ///< Up to 16,384. The default is 1280 by 720.
    double fov;             ///< Horizontal, in degrees from 1 to 179. The default is 80.
    cub_filter filter;
    cub_faces faces;
    uint32_t threads; ///< Up to 256, the caller's included. The default is one a core.
    const char *simd; ///< "scalar", or an instruction set that this processor has, such as "avx2".
    const cub_allocator *allocator;
    const void *reserved[8];
} cub_renderer_options;

/// Where a frame goes: the renderer's width by height of 32-bit 0x00RRGGBB, at any alignment.
typedef struct cub_frame {
    void *pixels;     ///< The top left pixel.
    ptrdiff_t stride; ///< Bytes from one row to the next. The default leaves no gap.
    double lag;       ///< From 0, the latest tick, to 1, the tick before it.
    const void *reserved[4];
} cub_frame;

/// Makes a renderer for frames of one size. On failure `*renderer` is NULL.
cub_status cub_renderer_create(const cub_renderer_options *options, cub_renderer **renderer);
void cub_renderer_destroy(cub_renderer *renderer);

/// Draws what the player sees. It writes every pixel of the frame, and nothing between its rows.
void cub_renderer_draw(cub_renderer *renderer, const cub_game *game, const cub_frame *frame);

#ifdef __cplusplus
}
#endif

#endif

// Draws what the caller asks for over a finished frame.
#include "cub3d_internal.h"
#include "render/overlay/panels.h"
#include "render/renderer.h"

static bool has_text(const char *string) {
    return string && string[0];
}

void cub_renderer_draw_overlay(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                               const cub_overlay *overlay) {
    const lens *l = &renderer->lens;
    const ptrdiff_t gapless = (ptrdiff_t)l->width * PIXEL_BYTES;
    const easel e = {{frame->pixels, frame->stride ? frame->stride : gapless},
                     {0, 0, l->width, l->height}};
    const int32_t scale = font_scale(l->width, l->height);
    (void)game;
    if (has_text(overlay->status)) {
        panel_draw_status(&e, span_of(overlay->status), scale);
    }
    if (has_text(overlay->notice)) {
        panel_draw_notice(&e, span_of(overlay->notice), scale);
    }
    if (has_text(overlay->panel)) {
        panel_draw_table(&e, span_of(overlay->panel), scale);
    }
}

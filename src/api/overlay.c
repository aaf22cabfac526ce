// Draws what the caller asks for over a finished frame.
#include "cub3d_internal.h"
#include "render/hud/hud.h"
#include "render/overlay/minimap.h"
#include "render/overlay/panels.h"
#include "render/renderer.h"
#include "sim/game.h"

_Static_assert(CUB_ZOOM_MOST - CUB_ZOOM_LEAST + 1 == MINIMAP_ZOOMS, "one zoom for each");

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
    const double lag = frame->lag > 0 ? MIN(frame->lag, 1) : 0;
    const view v = game_view(game, fixed_from_double(lag));
    if (overlay->minimap) {
        const int zoom = CLAMP(overlay->zoom, CUB_ZOOM_LEAST, CUB_ZOOM_MOST);
        minimap_draw(&e, &v, (float)(0.5 * l->width / l->focal), zoom - CUB_ZOOM_LEAST, scale);
    }
    if (has_text(overlay->status)) {
        panel_draw_status(&e, span_of(overlay->status), scale);
    }
    if (has_text(overlay->notice)) {
        const easel above =
            easel_within(&e, (rect){0, 0, l->width, l->height - hud_height(&e, &v)});
        panel_draw_notice(&above, span_of(overlay->notice), scale);
    }
    if (has_text(overlay->panel)) {
        panel_draw_table(&e, span_of(overlay->panel), scale);
    }
}

// What the public drawing calls share.
#pragma once

#include "game/step.h"
#include "render/renderer.h"

// `lag` is clamped to [0, 1], and NaN counts as 0.
static inline view view_at_lag(const cub_game *game, double lag) {
    return game_view(game, fixed_from_double(lag > 0 ? MIN(lag, 1) : 0));
}

static inline canvas canvas_of_frame(const cub_renderer *renderer, const cub_frame *frame) {
    const ptrdiff_t gapless = (ptrdiff_t)renderer->projection.width * PIXEL_BYTES;
    return (canvas){frame->pixels, frame->stride ? frame->stride : gapless};
}

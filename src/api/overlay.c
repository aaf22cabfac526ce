// Draws what the caller asks for over a finished frame.
#include "api/draw.h"
#include "game/exploration.h"
#include "game/journal.h"
#include "game/map_view.h"
#include "ui/hud/hud.h"
#include "ui/overlay/full_map.h"
#include "ui/overlay/minimap.h"
#include "ui/overlay/text_boxes.h"

_Static_assert(CUB_ZOOM_MAX - CUB_ZOOM_MIN + 1 == MINIMAP_ZOOMS, "one zoom for each");

void cub_game_explore(cub_game *game) {
    exploration_update(game);
}

bool cub_game_has_seen(const cub_game *game, int32_t x, int32_t y) {
    return journal_has_seen(game, (cell){x, y});
}

static span span_or_empty(const char *string) {
    return span_of(string ? string : "");
}

void cub_renderer_draw_overlay(cub_renderer *renderer, const cub_game *game, const cub_frame *frame,
                               const cub_overlay *overlay) {
    if (!overlay) {
        return;
    }
    const projection *l = &renderer->projection;
    const clipped_canvas e = {
        canvas_of_frame(renderer, frame), {0, 0, l->width, l->height}, renderer->kernel};
    const view v = view_at_lag(game, frame->lag);
    const span status = span_or_empty(overlay->status);
    const span panel = span_or_empty(overlay->panel);
    const span notice = span_or_empty(overlay->notice);
    const bool has_panels = panel.length > 0 || notice.length > 0;
    const bool is_over = v.hud.progress == PROGRESS_DEAD || v.hud.progress == PROGRESS_FINISHED;
    const bool has_full_map = overlay->full_map && !is_over;
    const bool avoids_hud = has_panels && !has_full_map;
    layout taken = avoids_hud ? hud_layout(e.clip, &v) : (layout){.frame = e.clip};
    const map_knowledge known =
        map_view(game, overlay->only_seen, overlay->only_seen || has_full_map);
    const int zoom = CLAMP(overlay->zoom, CUB_ZOOM_MIN, CUB_ZOOM_MAX) - CUB_ZOOM_MIN;
    const float tan_half_fov = (float)(0.5 * l->width / l->focal);
    const bool tells_ending = v.hud.progress == PROGRESS_FINISHED && v.scene->story.ending;
    if (has_full_map) {
        const rect map = full_map_draw(&e, &taken, &v, &known, tan_half_fov, zoom);
        hud_draw_over_map(&e, &taken, &v, map);
    } else if (overlay->minimap && !tells_ending) {
        minimap_draw(&e, &v, &known, tan_half_fov, zoom);
        layout_claim(&taken, minimap_box(e.clip));
    }
    if (status.length > 0) {
        text_boxes_draw_status(&e, &taken, status);
    }
    if (has_panels) {
        text_boxes_draw(&e, &taken, panel, notice);
    }
}

#include "ui/hud/hud.h"

#include "ui/hud/boss_bars.h"
#include "ui/hud/crosshair.h"
#include "ui/hud/ending.h"
#include "ui/hud/hud_text.h"
#include "ui/hud/level_stats.h"
#include "ui/hud/screen_flashes.h"
#include "ui/hud/small_gauges.h"
#include "ui/hud/title_card.h"
#include "ui/hud/weapon_sprite.h"
#include "ui/hud/words.h"
#include "ui/overlay/minimap.h"
#include "ui/overlay/text_boxes.h"

static hud_context hud_context_of(const clipped_canvas *target, layout *l, const view *v) {
    const int32_t fitting = MIN(l->frame.width / 160, (l->frame.height + 120) / 260);
    int32_t dot = MAX(fitting, 1);
    while (dot > 1 && !gauges_fit(l->frame, dot)) {
        dot--;
    }
    return (hud_context){.target = target,
                         .frame = l->frame,
                         .layout = l,
                         .view = v,
                         .hud = &v->hud,
                         .dot = dot,
                         .text_scale = (3 * dot + 2) / 4,
                         .is_small = !gauges_fit(l->frame, dot)};
}

static void draw_gauges(const hud_context *ctx) {
    const gauge_set g = gauges_of(ctx->hud);
    if (ctx->is_small) {
        small_gauges_draw(ctx, &g);
    } else {
        gauges_draw(ctx, &g);
    }
}

// Each part claims its place in the layout, and those that come later keep clear of it.
static void draw_readouts(const hud_context *ctx) {
    if (!ctx->is_small) {
        layout_claim(ctx->layout, text_boxes_status_area(ctx->frame));
        layout_claim(ctx->layout, minimap_box(ctx->frame));
    }
    if (!ctx->hud->inventory) {
        words_draw(ctx);
        return;
    }
    switch (ctx->hud->progress) {
    case PROGRESS_PLAYING:
    case PROGRESS_LEAVING:
        crosshair_draw(ctx);
        draw_gauges(ctx);
        level_stats_draw_card(ctx, title_card_draw(ctx));
        boss_bars_draw(ctx);
        captions_draw_message(ctx);
        words_draw(ctx);
        break;
    case PROGRESS_DEAD:
        draw_gauges(ctx);
        captions_draw_death(ctx);
        break;
    case PROGRESS_FINISHED:
        ending_draw(ctx);
        break;
    }
}

// A scene that is no game has only the words of its signs.
bool hud_is_shown(const view *v) {
    return v->hud.inventory || v->hud.words;
}

void hud_draw(const clipped_canvas *target, const view *v) {
    if (!hud_is_shown(v)) {
        return;
    }
    layout l = {.frame = target->clip};
    const hud_context ctx = hud_context_of(target, &l, v);
    if (v->hud.inventory) {
        weapon_draw(&ctx);
        screen_flashes_draw(&ctx);
    }
    draw_readouts(&ctx);
}

void hud_draw_over_map(const clipped_canvas *target, layout *taken, const view *v, rect map) {
    if (!v->hud.inventory) {
        return;
    }
    hud_context ctx = hud_context_of(target, taken, v);
    screen_flashes_draw_border(&ctx);
    ctx.frame = map;
    const gauge_set g = gauges_of(ctx.hud);
    if (ctx.is_small) {
        small_gauges_draw(&ctx, &g);
    } else {
        gauges_draw_health(&ctx, &g);
    }
}

// It runs the real drawing code with an empty clip rectangle, so the two cannot disagree.
layout hud_layout(rect frame, const view *v) {
    layout l = {.frame = frame};
    if (hud_is_shown(v)) {
        const hud_context ctx = hud_context_of(&(clipped_canvas){0}, &l, v);
        draw_readouts(&ctx);
    }
    return l;
}

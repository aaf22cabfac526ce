#include "render/hud/hud.h"

#include "render/hud/captions.h"
#include "render/hud/flashes.h"
#include "render/hud/small_gauges.h"
#include "render/hud/tally.h"
#include "render/hud/title_card.h"
#include "render/hud/weapon.h"
#include "render/overlay/minimap.h"
#include "render/overlay/panels.h"

static visor visor_of(const easel *e, layout *l, const view *v) {
    const int32_t fitting = MIN(l->frame.width / 160, (l->frame.height + 120) / 260);
    int32_t dot = MAX(fitting, 1);
    while (dot > 1 && !gauges_fit(l->frame, dot)) {
        dot--;
    }
    return (visor){.easel = e,
                   .frame = l->frame,
                   .layout = l,
                   .view = v,
                   .hud = &v->hud,
                   .dot = dot,
                   .letter = (3 * dot + 2) / 4,
                   .is_small = !gauges_fit(l->frame, dot)};
}

static void draw_gauges(const visor *s) {
    const gauge_set g = gauges_of(s->hud);
    if (s->is_small) {
        small_gauges_draw(s, &g);
    } else {
        gauges_draw(s, &g);
    }
}

// Each part claims its place in the layout, and those that come later keep clear of it.
static void draw_readouts(const visor *s) {
    if (!s->is_small) {
        layout_claim(s->layout, panels_status_strip(s->frame));
        layout_claim(s->layout, minimap_plate(s->frame));
    }
    switch (s->hud->progress) {
    case PROGRESS_PLAYING:
    case PROGRESS_LEAVING:
        weapon_draw_crosshair(s);
        draw_gauges(s);
        tally_draw_card(s, title_card_draw(s));
        captions_draw_news(s);
        break;
    case PROGRESS_DEAD:
        draw_gauges(s);
        captions_draw_death(s);
        break;
    case PROGRESS_FINISHED:
        if (!tally_draw_final(s)) {
            captions_draw_victory(s);
        }
        break;
    }
}

void hud_draw(const easel *e, const view *v) {
    if (v->hud.inventory) {
        layout l = {.frame = e->clip};
        const visor s = visor_of(e, &l, v);
        weapon_draw(&s);
        flashes_draw(&s);
        draw_readouts(&s);
    }
}

// Drawing with an empty clip paints nothing, and cannot disagree with the real drawing.
layout hud_layout(rect frame, const view *v) {
    layout l = {.frame = frame};
    if (v->hud.inventory) {
        const visor s = visor_of(&(easel){0}, &l, v);
        draw_readouts(&s);
    }
    return l;
}

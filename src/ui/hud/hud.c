#include "ui/hud/hud.h"

#include "ui/hud/captions.h"
#include "ui/hud/flashes.h"
#include "ui/hud/small_gauges.h"
#include "ui/hud/tally.h"
#include "ui/hud/title_card.h"
#include "ui/hud/weapon.h"
#include "ui/overlay/minimap.h"
#include "ui/overlay/panels.h"

static hud_context hud_context_of(const clipped_canvas *e, layout *l, const view *v) {
    const int32_t fitting = MIN(l->frame.width / 160, (l->frame.height + 120) / 260);
    int32_t dot = MAX(fitting, 1);
    while (dot > 1 && !gauges_fit(l->frame, dot)) {
        dot--;
    }
    return (hud_context){.clipped_canvas = e,
                         .frame = l->frame,
                         .layout = l,
                         .view = v,
                         .hud = &v->hud,
                         .dot = dot,
                         .letter = (3 * dot + 2) / 4,
                         .is_small = !gauges_fit(l->frame, dot)};
}

static void draw_gauges(const hud_context *s) {
    const gauge_set g = gauges_of(s->hud);
    if (s->is_small) {
        small_gauges_draw(s, &g);
    } else {
        gauges_draw(s, &g);
    }
}

// Each part claims its place in the layout, and those that come later keep clear of it.
static void draw_readouts(const hud_context *s) {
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
        captions_draw_message(s);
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

void hud_draw(const clipped_canvas *e, const view *v) {
    if (v->hud.inventory) {
        layout l = {.frame = e->clip};
        const hud_context s = hud_context_of(e, &l, v);
        weapon_draw(&s);
        flashes_draw(&s);
        draw_readouts(&s);
    }
}

// Drawing with an empty clip paints nothing, and cannot disagree with the real drawing.
layout hud_layout(rect frame, const view *v) {
    layout l = {.frame = frame};
    if (v->hud.inventory) {
        const hud_context s = hud_context_of(&(clipped_canvas){0}, &l, v);
        draw_readouts(&s);
    }
    return l;
}

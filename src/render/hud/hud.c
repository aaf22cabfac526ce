#include "render/hud/hud.h"

#include "render/hud/captions.h"
#include "render/hud/flashes.h"
#include "render/hud/gauges.h"
#include "render/hud/tally.h"
#include "render/hud/weapon.h"

static visor visor_of(const easel *e, const view *v) {
    const int32_t fitting = MIN(e->clip.width / 160, (e->clip.height + 120) / 260);
    const int32_t dot = MAX(fitting, 1);
    return (visor){e, e->clip, v, &v->hud, dot, (3 * dot + 2) / 4};
}

void hud_draw(const easel *e, const view *v) {
    if (!v->hud.inventory) {
        return;
    }
    const visor s = visor_of(e, v);
    weapon_draw(&s);
    flashes_draw(&s);
    switch (v->hud.progress) {
    case PROGRESS_PLAYING:
    case PROGRESS_LEAVING:
        weapon_draw_crosshair(&s);
        gauges_draw(&s);
        tally_draw_card(&s, captions_draw_level(&s));
        captions_draw_news(&s);
        break;
    case PROGRESS_DEAD:
        gauges_draw(&s);
        captions_draw_death(&s);
        break;
    case PROGRESS_FINISHED:
        tally_draw_final(&s);
        break;
    }
}

int32_t hud_height(const easel *e, const view *v) {
    const visor s = visor_of(e, v);
    return v->hud.inventory ? gauges_height(&s) : 0;
}

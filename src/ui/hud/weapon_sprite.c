#include "ui/hud/weapon_sprite.h"

#include "render/light_slice.h"
#include "ui/draw/blit.h"

enum { RAISE_TICKS = 14, LOWER_TICKS = 30, MUZZLE_FLASH_TICKS = 8 };
enum { SWAY_DEGREES = 110 };  // of a whole swing, for each cell that is walked
enum { TICKS_PER_CELL = 20 }; // ticks to a cell
enum {
    DARKEST = LIGHT_ONE / 2,
    BRIGHTEST = LIGHT_ONE * 9 / 8,
    MUZZLE_FLASH_LIGHT = LIGHT_ONE * 6 / 5
};

static const texture *current_frame(const hud_context *ctx) {
    const attack_def *a = &ctx->hud->weapon->item.weapon.attack;
    const uint32_t reload = ticks_in(a->reload);
    const uint64_t age = ctx->hud->shot_age;
    const bool is_firing = age < reload && a->picture.count > 1;
    return a->picture.frames[is_firing ? 1 + age * (a->picture.count - 1) / reload : 0];
}

// The light where the player stands, clamped so that the weapon is never too dark or too bright.
static light_rgb current_light(const hud_context *ctx) {
    const pose at = ctx->view->camera;
    light_rgb light = light_on_sprite(ctx->view, (point){(double)at.x / CELL, (double)at.y / CELL},
                                      (double)ctx->view->eye_height / CELL);
    const float age = hud_context_age(ctx, ctx->hud->shot_age);
    const float flash = ctx->view->less_flashing ? 0 : ramp(age, MUZZLE_FLASH_TICKS, 0);
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t steady =
            MIN(DARKEST + light.of[c] * (LIGHT_ONE - DARKEST) / LIGHT_ONE, BRIGHTEST);
        light.of[c] = steady + fraction_of(MUZZLE_FLASH_LIGHT - steady, flash);
    }
    return light;
}

// From 0, in full view, to 1, out of sight.
static float lowering(const hud_context *ctx) {
    const hud *h = ctx->hud;
    const float rising = smoothstep(hud_context_age(ctx, h->raise_age), RAISE_TICKS, 0);
    const bool is_dead = h->progress == PROGRESS_DEAD;
    const float falling =
        is_dead ? smoothstep(hud_context_age(ctx, h->progress_age), 0, LOWER_TICKS) : 0;
    return MAX(rising, falling);
}

// In a small frame it keeps within a third of the height and half of the width.
static int32_t height_of(const hud_context *ctx, const image *picture) {
    if (!ctx->is_small) {
        return MIN(ctx->frame.height / 2, ctx->frame.width * 3 / 4);
    }
    return MIN(ctx->frame.height / 3,
               ctx->frame.width / 2 * (int32_t)picture->height / (int32_t)picture->width);
}

// The weapon bob swings from side to side and only moves down, so the image's bottom edge never
// shows.
void weapon_draw(const hud_context *ctx) {
    const hud *h = ctx->hud;
    if (!h->weapon || !h->weapon->item.weapon.attack.picture.frames) {
        return;
    }
    const texture *t = current_frame(ctx);
    const image *full = t->sprite_mips;
    const int32_t height = height_of(ctx, full);
    const int32_t width = (int32_t)((int64_t)height * full->width / full->height);

    const fixed stride =
        view_blend(h->stride, h->stride - h->pace / TICKS_PER_CELL, ctx->view->lag);
    const float swing = (float)angle_sin(angle_wrap(stride * SWAY_DEGREES)) / TRIG_ONE;
    const float pace = ctx->view->less_bobbing ? 0 : (float)h->pace / CELL;
    const float dip = 0.05F * pace * (1 - swing * swing) + lowering(ctx);
    const rect r = {hud_context_middle(ctx) - width / 2 + fraction_of(height, 0.06F * pace * swing),
                    hud_context_bottom(ctx) - height + fraction_of(height, dip), width, height};
    blit_sprite(ctx->target, r, t, current_light(ctx));
}

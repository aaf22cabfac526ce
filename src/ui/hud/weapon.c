#include "ui/hud/weapon.h"

#include "ui/hud/blit.h"

enum { RAISE_TICKS = 14, LOWER_TICKS = 30, BLAZE_TICKS = 8, MARKER_TICKS = 14 };
enum { SWAY_DEGREES = 110 }; // of a whole swing, for each cell that is walked
enum { WALKING_STEP = 20 };  // ticks to a cell
enum { DARKEST = GAIN_ONE / 2, BRIGHTEST = GAIN_ONE * 9 / 8, BLAZING = GAIN_ONE * 6 / 5 };
enum { CROSSHAIR_COLOR = 0xFFFFFF, MARKER_COLOR = 0xFFE060 };
enum { CROSSHAIR_LEAST_FRAME = 32 }; // pixels, each way

static const texture *current_frame(const hud_context *s) {
    const attack_def *a = &s->hud->weapon->item.weapon.attack;
    const uint32_t reload = ticks_in(a->reload);
    const uint64_t age = s->hud->shot_age;
    const bool is_firing = age < reload && a->picture.count > 1;
    return a->picture.frames[is_firing ? 1 + age * (a->picture.count - 1) / reload : 0];
}

// The light where the player stands, kept within what leaves the picture readable.
static gain current_light(const hud_context *s) {
    const pose at = s->view->camera;
    gain light = gain_inside(s->view->scene, (cell){(int32_t)(at.x / CELL), (int32_t)(at.y / CELL)},
                             (double)(at.x % CELL) / CELL, (double)(at.y % CELL) / CELL);
    const float blaze = ramp(hud_context_age(s, s->hud->shot_age), BLAZE_TICKS, 0);
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t steady =
            MIN(DARKEST + light.of[c] * (GAIN_ONE - DARKEST) / GAIN_ONE, BRIGHTEST);
        light.of[c] = steady + part_of(BLAZING - steady, blaze);
    }
    return light;
}

// From 0, in full view, to 1, out of sight.
static float lowering(const hud_context *s) {
    const hud *h = s->hud;
    const float rising = ease(hud_context_age(s, h->raise_age), RAISE_TICKS, 0);
    const bool is_over = h->progress == PROGRESS_DEAD || h->progress == PROGRESS_FINISHED;
    const float falling = is_over ? ease(hud_context_age(s, h->progress_age), 0, LOWER_TICKS) : 0;
    return MAX(rising, falling);
}

// In a small frame it keeps within a third of the height and half of the width.
static int32_t height_of(const hud_context *s, const image *picture) {
    if (!s->is_small) {
        return MIN(s->frame.height / 2, s->frame.width * 3 / 4);
    }
    return MIN(s->frame.height / 3,
               s->frame.width / 2 * (int32_t)picture->height / (int32_t)picture->width);
}

// It swings like a pendulum and only ever dips, so the cut edge of its picture never shows.
void weapon_draw(const hud_context *s) {
    const hud *h = s->hud;
    if (!h->weapon || !h->weapon->item.weapon.attack.picture.frames) {
        return;
    }
    const texture *t = current_frame(s);
    const image *full = t->sprite_mips;
    const int32_t height = height_of(s, full);
    const int32_t width = (int32_t)((int64_t)height * full->width / full->height);

    const fixed stride = view_blend(h->stride, h->stride - h->pace / WALKING_STEP, s->view->lag);
    const float swing = (float)angle_sin(angle_wrap(stride * SWAY_DEGREES)) / TRIG_ONE;
    const float pace = (float)h->pace / CELL;
    const float dip = 0.05F * pace * (1 - swing * swing) + lowering(s);
    const rect r = {hud_context_middle(s) - width / 2 + part_of(height, 0.06F * pace * swing),
                    hud_context_bottom(s) - height + part_of(height, dip), width, height};
    stamp_image(s->clipped_canvas, r, texture_sprite_mip(t, (double)height / full->height),
                current_light(s));
}

// Four arms of square pips, from `from` to `to` pips out. The first points `along`.
static void draw_arms(const hud_context *s, cell along, int32_t from, int32_t to, int32_t swell,
                      texel color) {
    const int32_t side = s->letter;
    const int32_t x = hud_context_middle(s) - side / 2;
    const int32_t y = s->frame.y + s->frame.height / 2 - side / 2;
    for (int arm = 0; arm < 4; arm++, along = (cell){-along.y, along.x}) {
        for (int32_t out = from * side; out <= to * side; out += side) {
            const rect pip = {x + along.x * out, y + along.y * out, side, side};
            paint_fill(s->clipped_canvas, rect_inset(pip, -swell), color);
        }
    }
}

// A dark edge makes it show against any wall.
static void draw_cross(const hud_context *s, cell along, int32_t from, int32_t to, uint32_t color,
                       float opacity) {
    draw_arms(s, along, from, to, (s->letter + 2) / 3, faded(0, 0.45F * opacity));
    draw_arms(s, along, from, to, 0, faded(color, opacity));
}

void weapon_draw_crosshair(const hud_context *s) {
    if (MIN(s->frame.width, s->frame.height) < CROSSHAIR_LEAST_FRAME) {
        return;
    }
    if (s->hud->weapon) {
        draw_cross(s, (cell){1, 0}, 2, s->is_small ? 2 : 4, CROSSHAIR_COLOR, 1);
    }
    const float marker =
        ramp(hud_context_age(s, s->hud->hit_age), MARKER_TICKS, MARKER_TICKS / 2.0F);
    if (marker > 0) {
        draw_cross(s, (cell){1, 1}, s->is_small ? 2 : 4, s->is_small ? 3 : 7, MARKER_COLOR, marker);
    }
}

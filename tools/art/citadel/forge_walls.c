// The walls of the forge: basalt bound with iron, and a furnace.
#include "decorations.h"
#include "flame.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"
#include "weathering.h"

#include <math.h>

static const bay mouth = {{64, 72}, 33, 106, 0};

static void lay_basalt(canvas *c, uint32_t seed) {
    const stone_style basalt = {RAMP_BASALT, RAMP_BASALT,   9.6f,         .variety = 1,
                                .height = 3, .bevel = 2.2f, .wear = 2.6f, .grain = 1.4f};
    const shading iron = {RAMP_IRON, 6.5f, 5, 0};
    stonework_bond(c, basalt, seed, (rect){0, -8, 32, 23}, 6, 8);
    weather_streaks(c, seed, 0);
    decoration_strap(c, iron, (rect){0, 7, 128, 8}, 16);
    decoration_strap(c, iron, (rect){0, 106, 128, 8}, 16);
}

static void basalt(canvas *c, uint32_t seed) {
    lay_basalt(c, seed);
    light_bake(c, 0);
}

static void basalt_cracked(canvas *c, uint32_t seed) {
    lay_basalt(c, seed);
    stonework_crack(c, seed);
    light_bake(c, 0);
}

static texel fire(uint32_t seed, float phase, const texel_iterator *t) {
    const float coals = noise_tiled(seed, t->x, t->y, 4, 4);
    if (t->at.y > 99 + 5 * coals) {
        return (texel){RAMP_FIRE, 6 + 9 * coals + 1.5f * trig_sine(phase + t->at.x / 23), 0};
    }
    float tone = 0.07f * (t->at.y - 34) - (t->y % 7 == 0 ? 1 : 0);
    for (int i = -1; i <= 1; i++) {
        const flame f = {RAMP_FIRE, {64 + 19 * (float)i, 106}, 18, i ? 50 : 68};
        tone = fmaxf(tone, flame_tone(&f, noise_hash(seed, i, 0), phase, t->at));
    }
    return (texel){RAMP_FIRE, tone, 0};
}

// The game leaves a glowing wall unlit, so the stone round the fire is painted already dim.
static void furnace(canvas *c, uint32_t seed) {
    lay_basalt(c, seed);
    bay_surround(c, mouth, stonework_dressed(RAMP_TERRACOTTA, 6, 5.5f), seed, 12);
    light_bake(c, -2.4f);
    light_glow(c, (point){64, 84}, 74, 12);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (bay_inset(mouth, t.x, t.y) > 0) {
            canvas_set(c, t.x, t.y, fire(seed, canvas_phase(c), &t));
        }
    }
    const shading grate = {RAMP_BASALT, 3, 0, 0.4f};
    for (int x = 37; x < 96; x += 9) {
        shaded_limb(c, grate, (point){(float)x, 86}, 0.8f, (point){(float)x, 105}, 2);
    }
    shaded_limb(c, grate, (point){32, 96}, 1.4f, (point){96, 96}, 1.4f);
}

static const image_def images[] = {
    {"wall_basalt", basalt, 128, 128, 1, WRAP_X, 61},
    {"wall_basalt_cracked", basalt_cracked, 128, 128, 1, WRAP_X, 61},
    {"wall_furnace", furnace, 128, 128, 8, WRAP_X, 61},
};

const collection citadel_forge = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

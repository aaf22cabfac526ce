// The sprites that give light.
#include "decorations.h"
#include "distance_functions.h"
#include "flame.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"

#include <math.h>

static const shading iron = {RAMP_IRON, 5.6f, 1, 0.5f};
static const shading bronze = {RAMP_BRONZE, 7.8f, 2, 0.8f};

static void sparks(canvas *c, uint32_t seed, ramp material, point from, point spread) {
    for (int i = 0; i < 6; i++) {
        const float age = fractional_part(canvas_phase(c) + (float)i / 6);
        const float x = from.x + spread.x * noise_white(seed, i, 0) + 2 * trig_sine(age);
        canvas_set(c, (int)x, (int)(from.y - spread.y * age), (texel){material, 14 - 6 * age, 0});
    }
}

static void brazier(canvas *c, uint32_t seed) {
    shaded_limb(c, (shading){RAMP_IRON, 3.5f, 0, 0.2f}, (point){28, 64}, 2, (point){28, 91}, 1.6f);
    shaded_hoop(c, iron, (point){28, 78}, (point){10, 2.5f}, 1.2f);
    for (int i = 0; i < 2; i++) {
        const float s = i ? 1 : -1;
        shaded_rod(c, iron,
                   POINTS({28 + 15 * s, 60}, {28 + 14 * s, 68}, {28 + 10 * s, 76},
                          {28 + 11 * s, 85}, {28 + 16 * s, 93}, {28 + 20 * s, 94},
                          {28 + 22 * s, 91}, {28 + 20 * s, 88}),
                   2.6f, 1.3f);
        shaded_hoop(c, bronze, (point){28 + 23 * s, 60}, (point){3, 4.5f}, 1);
    }
    shaded_lathe(
        c, bronze, 28,
        POINTS({21, 52}, {20.5f, 56}, {19, 60}, {15, 64}, {9, 67}, {3, 69}, {3, 71}, {1, 74}));
    for (int x = 13; x <= 43; x += 6) {
        decoration_stud(c, (shading){RAMP_BRASS, 11, 2.6f, 0.5f}, (point){(float)x, 58}, 1.3f);
    }
    light_outline(c);
    light_glow(c, (point){28, 50}, 30, 3);
    flame_paint(c, seed, (flame){RAMP_FIRE, {28, 52}, 19, 48});
    for (int i = 0; i < 7; i++) {
        decoration_stud(
            c, (shading){RAMP_FIRE, 5 + 2 * trig_sine(canvas_phase(c) + 0.37f * (float)i), 0, 0},
            (point){13 + 5 * (float)i, 50.5f + noise_white(seed, i, 1)}, 3);
    }
    shaded_limb(c, (shading){RAMP_BRONZE, 10.5f, 3, 0.6f}, (point){7, 53}, 2, (point){49, 53}, 2);
    sparks(c, seed, RAMP_FIRE, (point){28, 28}, (point){13, 27});
}

static void torch(canvas *c, uint32_t seed) {
    shaded_limb(c, iron, (point){16, 44}, 1.9f, (point){16, 101}, 2.1f);
    for (int i = 0; i < 2; i++) {
        const float s = i ? 1 : -1;
        shaded_rod(c, iron,
                   POINTS({16, 96}, {16 + 5 * s, 100}, {16 + 8 * s, 108}, {16 + 12 * s, 110},
                          {16 + 13 * s, 107}),
                   2, 1.3f);
    }
    shaded_ball(c, bronze, (point){16, 68}, (point){3.6f, 3});
    shaded_ball(c, bronze, (point){16, 95}, (point){4, 3});
    shaded_lathe(c, bronze, 16, POINTS({9, 37}, {7, 42}, {3, 46}, {2.5f, 49}, {4, 51}, {2, 54}));
    light_outline(c);
    light_glow(c, (point){16, 36}, 26, 4);
    flame_paint(c, seed, (flame){RAMP_FIRE, {16, 35}, 10, 34});
    for (int i = -1; i <= 1; i++) {
        shaded_limb(c, iron, (point){16 + 7 * (float)i, 37}, 1.2f,
                    (point){16 + 9.5f * (float)i, 29}, 0.8f);
    }
    shaded_limb(c, bronze, (point){8, 37}, 1.5f, (point){24, 37}, 1.5f);
    sparks(c, seed, RAMP_FIRE, (point){16, 18}, (point){7, 17});
}

static void chain(canvas *c, point from, point to, int links) {
    for (int i = 0; i <= links; i++) {
        const float fraction = (float)i / (float)links;
        const point at = {from.x + fraction * (to.x - from.x), from.y + fraction * (to.y - from.y)};
        decoration_stud(c, (shading){RAMP_IRON, i % 2 ? 4.5f : 7.5f, 0, 0.4f}, at,
                        i % 2 ? 1.1f : 1.6f);
    }
}

static void candle(canvas *c, uint32_t seed, point foot, float height) {
    shaded_lathe(c, (shading){RAMP_BONE, 13, 0, 0}, foot.x,
                 POINTS({1.9f, foot.y - height}, {2.1f, foot.y}));
    flame_paint(c, seed, (flame){RAMP_FIRE, {foot.x, foot.y - height - 0.5f}, 2.6f, 9});
    canvas_fill(c, (rect){(int)foot.x - 1, (int)(foot.y - height) - 3, 2, 2},
                (texel){RAMP_FIRE, 15, 0});
}

static void chandelier(canvas *c, uint32_t seed) {
    const shading brass = {RAMP_BRASS, 8.6f, 0, 0.7f};
    chain(c, (point){32, 0}, (point){32, 14}, 6);
    shaded_lathe(c, brass, 32, POINTS({7, 0}, {2, 3}));
    for (int i = 0; i < 4; i++) {
        const float reach = (i % 2 ? 1.0f : -1.0f) * (i < 2 ? 27.0f : 14.0f);
        const float sag = i < 2 ? 0 : 2;
        const point cup = {32 + reach, 24 + sag};
        shaded_rod(c, brass,
                   POINTS({32, 25}, {32 + 0.3f * reach, 27 + sag}, {32 + 0.55f * reach, 32 + sag},
                          {32 + 0.85f * reach, 31 + sag}, cup),
                   1.3f, 1.2f);
        candle(c, noise_hash(seed, i, 0), cup, 7);
        shaded_ball(c, brass, cup, (point){4.4f, 1.7f});
    }
    shaded_lathe(c, brass, 32,
                 POINTS({1, 13}, {3.5f, 16}, {1.5f, 20}, {2, 24}, {5.5f, 28}, {5, 32}, {1.5f, 35},
                        {2.2f, 37}, {0.6f, 40}));
}

static void lantern(canvas *c, uint32_t seed) {
    const float flicker = 0.7f * trig_sine(canvas_phase(c));
    chain(c, (point){12, 0}, (point){12, 14}, 6);
    FOR_EACH_TEXEL(t, ((rect){5, 21, 14, 17})) {
        canvas_set(
            c, t.x, t.y,
            (texel){RAMP_FIRE, 14 + flicker + 0.6f * shape_disc((point){12, 31}, 0, t.x, t.y), 0});
    }
    flame_paint(c, seed, (flame){RAMP_BONE, {12, 35}, 3, 11});
    shaded_limb(c, iron, (point){4, 21}, 1.1f, (point){5.5f, 38}, 1.1f);
    shaded_limb(c, iron, (point){20, 21}, 1.1f, (point){18.5f, 38}, 1.1f);
    shaded_hoop(c, iron, (point){12, 29.5f}, (point){6.5f, 9}, 0.6f);
    shaded_lathe(c, bronze, 12, POINTS({2, 13}, {4, 17}, {11, 21}, {10, 23}));
    shaded_lathe(c, bronze, 12, POINTS({8.5f, 37}, {8, 39}, {2, 41}, {1, 44}));
}

static void candles(canvas *c, uint32_t seed) {
    shaded_ball(c, (shading){RAMP_BONE, 9, 0, 0}, (point){20, 35}, (point){18, 3.5f});
    decoration_skull(c, (shading){RAMP_BONE, 11.5f, 0, 0}, (point){19, 25}, 7);
    candle(c, seed, (point){19, 19}, 7);
    candle(c, seed + 1, (point){7, 35}, 12);
    candle(c, seed + 2, (point){29, 34}, 15);
    candle(c, seed + 3, (point){34, 35}, 7);
}

// A six-sided prism, of which three faces show. A pulse of light climbs it.
static void prism(canvas *c, point foot, float lean, float length, float radius) {
    const point along = trig_circle_point((point){0, 0}, 1, lean);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = shape_offset(foot, t.x, t.y);
        const float up = at.x * along.x + at.y * along.y;
        const float tip = (length - up) / (1.7f * radius);
        const float across =
            (at.y * along.x - at.x * along.y) / (radius * fminf(tip, 0.75f + 0.25f * up / length));
        if (up > 0 && tip > 0 && fabsf(across) < 1) {
            const float side = across < 0 ? 10 : 4.6f;
            const float face = fabsf(across) < 0.4f ? 7.4f : side;
            const float edge = fabsf(across + 0.4f) * radius < 0.6f ? 3 : 0;
            const float pulse = 1.1f * trig_sine(up / 50 - canvas_phase(c));
            canvas_set(c, t.x, t.y,
                       (texel){RAMP_AETHER,
                               face + edge + pulse + 2 * up / length + (tip < 1 ? 1.8f : -1), 0});
        }
    }
}

static void crystal(canvas *c, uint32_t seed) {
    prism(c, (point){27, 68}, -0.065f, 48, 6.5f);
    prism(c, (point){37, 68}, 0.075f, 43, 6);
    prism(c, (point){31, 68}, 0.008f, 66, 9);
    prism(c, (point){25, 69}, -0.14f, 27, 4.5f);
    prism(c, (point){37, 70}, 0.13f, 26, 5);
    for (int i = 0; i < 6; i++) {
        const point at = {13 + 7.6f * (float)i, 70 + 1.5f * noise_white(seed, i, 0)};
        shaded_plate(
            c, (shading){RAMP_GRANITE, 5.5f, 0, 0},
            POINTS({at.x - 7, 73}, {at.x - 4, at.y - 4}, {at.x + 2, at.y - 6}, {at.x + 7, 73}), 3);
    }
    sparks(c, seed, RAMP_AETHER, (point){32, 40}, (point){24, 36});
}

static void portal(canvas *c, uint32_t seed) {
    const bay direction = {{52, 54}, 35, 121, 6};
    const float phase = canvas_phase(c);
    bay_surround(c, direction, stonework_dressed(RAMP_GRANITE, 8, 3), seed, 12);
    const stone_style step = stonework_dressed(RAMP_GRANITE, 8.5f, 4);
    masonry_block(c, &step, seed, (rect){0, 120, 105, 9});
    decoration_star(c, (shading){RAMP_BRASS, 11, 5, 0}, (point){52, 9}, 9);
    light_bake(c, 0);
    light_outline(c);
    FOR_EACH_TEXEL(t, ((rect){0, 0, c->width, 120})) {
        const float inset = bay_inset(direction, t.x, t.y);
        const point at = {t.at.x - 52, 0.7f * (t.at.y - 68)};
        const float reach = shape_length(at);
        const float swirl = noise_fractal(seed, 6 * (trig_angle(at) + 0.17f * sqrtf(reach)),
                                          reach / 14 + 2 * phase, 6, 2, 3);
        const float arm = trig_sine(3 * trig_angle(at) + 0.51f * sqrtf(reach) + phase);
        const float tone =
            15 - 1.7f * sqrtf(reach) + 2 * arm + 3.5f * swirl + fmaxf(7 - 1.6f * inset, 0);
        if (inset > 0) {
            canvas_set(c, t.x, t.y, (texel){RAMP_AETHER, tone, 0});
        } else if (inset > -5) {
            canvas_adjust(c, t.x, t.y, 0.6f * (5 + inset), 0);
        }
    }
}

static const image_def images[] = {
    {"sprite_brazier", brazier, 56, 96, 8, WRAP_NONE, 131},
    {"sprite_torch", torch, 32, 112, 8, WRAP_NONE, 132},
    {"sprite_chandelier", chandelier, 64, 40, 6, WRAP_NONE, 133},
    {"sprite_lantern", lantern, 24, 44, 6, WRAP_NONE, 134},
    {"sprite_candles", candles, 40, 36, 6, WRAP_NONE, 135},
    {"sprite_crystal", crystal, 64, 72, 8, WRAP_NONE, 136},
    {"sprite_portal", portal, 104, 128, 8, WRAP_NONE, 137},
};

const collection citadel_lamps = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

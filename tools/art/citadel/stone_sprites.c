// The sprites of carved stone: pillars, whole and broken, and a winged guardian.
#include "decorations.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "trig.h"

static const shading limestone = {RAMP_LIMESTONE, 9.8f, 0, 0};

static void block(canvas *c, shading f, float left, float top, float right, float bottom) {
    shaded_plate(c, f, POINTS({left, top}, {right, top}, {right, bottom}, {left, bottom}), 1.6f);
}

// Pits the stone, and lets moss climb about `rows` rows.
static void age(canvas *c, uint32_t seed, float rows) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        texel spot = canvas_get(c, t.x, t.y);
        const float patch = noise_ragged(seed, t.x, t.y, 8, 8);
        spot.tone += 1.1f * noise_ragged(seed + 5, t.x, t.y, 4, 8);
        if (spot.material != RAMP_CLEAR &&
            (float)c->height - t.at.y < rows * (0.3f + 2.4f * patch)) {
            spot.material = RAMP_MOSS;
            spot.tone -= 2;
        }
        canvas_set(c, t.x, t.y, spot);
    }
}

// A fluted shaft in drums, on its base.
static void column(canvas *c, int top) {
    const float foot = (float)c->height;
    shaded_lathe(c, limestone, 22, POINTS({11, (float)top}, {13, foot - 14}));
    FOR_EACH_TEXEL(t, ((rect){0, top, c->width, c->height - 18 - top})) {
        const float across = (t.at.x - 22) / 12;
        const float flute = 1.2f * trig_sine(across * (2.4f + 0.7f * across * across));
        canvas_adjust(c, t.x, t.y, (c->height - t.y) % 32 == 14 ? -2.2f : flute, 0);
    }
    shaded_limb(c, limestone, (point){9, foot - 14}, 2, (point){35, foot - 14}, 2);
    shaded_limb(c, limestone, (point){7, foot - 9.5f}, 3, (point){37, foot - 9.5f}, 3);
    block(c, (shading){RAMP_LIMESTONE, 8.6f, 0, 0}, 2, foot - 7, 42, foot);
}

static void pillar(canvas *c, uint32_t seed) {
    column(c, 20);
    shaded_lathe(c, (shading){RAMP_TEAL, 9, 0, 0.3f}, 22, POINTS({17, 5}, {13, 11}, {11, 19}));
    for (int i = -2; i <= 2; i++) {
        const float aside = (float)i;
        shaded_limb(c, (shading){RAMP_LIMESTONE, 10 - 0.8f * aside, 0, 0},
                    (point){22 + 4.6f * aside, 19}, 1.4f, (point){22 + 7 * aside, 10}, 2.5f);
    }
    shaded_limb(c, (shading){RAMP_BRASS, 10, 0, 0.5f}, (point){11, 20}, 1.7f, (point){33, 20},
                1.7f);
    block(c, limestone, 2, 0, 42, 6);
    age(c, seed, 0);
    light_outline(c);
}

static void stump(canvas *c, uint32_t seed) {
    column(c, 0);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float below = t.at.y - 0.5f * t.at.x - 7 * noise_ragged(seed, t.x, 0, 8, 8);
        if (below < 0) {
            canvas_set(c, t.x, t.y, (texel){RAMP_CLEAR, 0, 0});
        } else if (below < 5 && !canvas_is_clear(c, t.x, t.y)) {
            canvas_set(c, t.x, t.y,
                       (texel){RAMP_LIMESTONE, 12.5f + 2 * noise_smooth(seed, t.x, t.y, 2, 2), 0});
        }
    }
    age(c, seed, 22);
    light_outline(c);
}

static shading marble(float tone, float height) {
    return (shading){RAMP_MARBLE, tone, height, 0};
}

// The guardian is the same on both sides: `side` is -1 for the left of the image, or 1.
static void wing(canvas *c, float side) {
    for (int i = 0; i < 5; i++) {
        const float f = (float)i;
        shaded_limb(c, marble(8.6f - 0.4f * f, 0), (point){36 + side * (27 - 3.4f * f), 20 + 3 * f},
                    4, (point){36 + side * (32 - 4.6f * f), 88 - 5 * f}, 1.2f);
    }
    for (int i = 0; i < 8; i++) {
        const float f = (float)(i % 4);
        const float top = i < 4 ? 24 : 11;
        shaded_limb(c, marble(9.6f, 0.5f), (point){36 + side * (27 - 4.5f * f), top + 4.5f * f},
                    3.6f, (point){36 + side * (31 - 5.4f * f), top + 22 + 2 * f}, 1.4f);
    }
    shaded_rod(
        c, marble(10.2f, 1),
        POINTS({36 + side * 8, 33}, {36 + side * 16, 20}, {36 + side * 22, 9}, {36 + side * 27, 5}),
        4, 2.4f);
}

static void arm(canvas *c, float side) {
    shaded_plate(c, marble(10.4f, 4),
                 POINTS({36 + side * 15, 46}, {36 + side * 5, 54}, {36 + side * 12, 72}), 3);
    shaded_rod(c, marble(11, 4.5f),
               POINTS({36 + side * 9, 36}, {36 + side * 12, 49}, {36 + side * 5, 52}), 4.6f, 3.2f);
    decoration_stud(c, marble(12.5f, 6.5f), (point){36 + side * 2, 51}, 2.7f);
}

static void statue(canvas *c, uint32_t seed) {
    const shading brass = {RAMP_BRASS, 10, 6, 0.6f};
    wing(c, -1);
    wing(c, 1);
    shaded_lathe(c, marble(10.6f, 3), 36, POINTS({5, 29}, {11, 35}, {9, 56}, {12, 84}, {16, 104}));
    FOR_EACH_TEXEL(t, ((rect){20, 56, 32, 48})) {
        if (canvas_get(c, t.x, t.y).height > 2) {
            canvas_adjust(c, t.x, t.y, 1.7f * trig_sine((t.at.x - 36) / (0.075f * t.at.y)), 0);
        }
    }
    shaded_limb(c, marble(11.4f, 4.5f), (point){36, 18}, 4, (point){36, 26}, 7.6f);
    shaded_ball(c, marble(2.5f, 4.5f), (point){36, 26}, (point){4.2f, 5.6f});
    shaded_ball(c, marble(8, 4.5f), (point){36, 28.5f}, (point){2.6f, 3});
    shaded_plate(c, (shading){RAMP_IRON, 11.5f, 5, 0.6f},
                 POINTS({33, 58}, {39, 58}, {38.5f, 96}, {36, 104}, {33.5f, 96}), 3);
    shaded_limb(c, brass, (point){36, 45}, 2, (point){36, 58}, 1.4f);
    arm(c, -1);
    arm(c, 1);
    shaded_limb(c, brass, (point){28, 58}, 1.6f, (point){44, 58}, 1.6f);
    block(c, (shading){RAMP_GRANITE, 8.6f, 5, 0}, 18, 107, 54, 124);
    block(c, (shading){RAMP_GRANITE, 10, 7, 0}, 14, 103, 58, 108);
    block(c, (shading){RAMP_GRANITE, 9, 7, 0}, 13, 122, 59, 128);
    age(c, seed, 6);
    decoration_star(c, brass, (point){36, 115.5f}, 6);
    light_bake(c, -0.3f);
    light_outline(c);
}

static const image_def images[] = {
    {"sprite_pillar", pillar, 44, 128, 1, WRAP_NONE, 151},
    {"sprite_stump", stump, 44, 72, 1, WRAP_NONE, 152},
    {"sprite_statue", statue, 72, 128, 1, WRAP_NONE, 153},
};

const collection citadel_carvings = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

// The observatory's marble: plain, inlaid with a chart of the stars, and as a chequered floor.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"

#include <math.h>

static const point pole = {64, 62};

// Veins are where a slanting, crumpled surface crosses certain levels.
static void slab(canvas *c, uint32_t seed, rect area, texel stone) {
    FOR_EACH_TEXEL(t, area) {
        const float level = (t.at.x + (seed % 2 ? t.at.y : -t.at.y)) / 64 +
                            0.9f * noise_tiled(seed, t.x, t.y, 32, 32);
        const float vein = fmaxf(1 - 14 * fabsf(fractional_part(level) - 0.5f), 0);
        const bool joint = t.x == area.x + area.width - 1 || t.y == area.y + area.height - 1;
        texel spot = stone;
        spot.tone +=
            noise_tiled(seed + 5, t.x, t.y, 16, 16) + (stone.tone > 8 ? -1.7f : 1.7f) * vein;
        spot.height -= joint ? 0.9f : 0;
        canvas_set(c, t.x, t.y, spot);
    }
}

static void frieze(canvas *c, int top) {
    canvas_fill(c, (rect){0, top, 128, 11}, (texel){RAMP_BRASS, 9.6f, 4});
    canvas_fill(c, (rect){0, top + 1, 128, 9}, (texel){RAMP_LAPIS, 5.6f, 3.8f});
    for (int x = 8; x < 128; x += 16) {
        canvas_fill(c, (rect){x - 2, top + 5, 5, 1}, (texel){RAMP_BRASS, 11.5f, 3.8f});
        canvas_fill(c, (rect){x, top + 3, 1, 5}, (texel){RAMP_BRASS, 12.5f, 3.8f});
        canvas_set(c, x + 8, top + 5, (texel){RAMP_LAPIS, 12, 3.8f});
    }
}

static void lay_marble(canvas *c, uint32_t seed) {
    for (int i = 0; i < 6; i++) {
        const int row = i / 2;
        slab(c, noise_hash(seed, i, 0), (rect){i % 2 * 64 + row % 2 * 32, 16 + 32 * row, 64, 32},
             (texel){RAMP_MARBLE, 10.6f, 3});
    }
    slab(c, seed, (rect){0, 0, 128, 5}, (texel){RAMP_MARBLE, 11, 5.5f});
    frieze(c, 5);
    slab(c, seed + 1, (rect){0, 112, 128, 16}, (texel){RAMP_MARBLE, 5.5f, 4.5f});
    slab(c, seed + 2, (rect){0, 109, 128, 5}, (texel){RAMP_MARBLE, 11, 6});
}

static void marble(canvas *c, uint32_t seed) {
    lay_marble(c, seed);
    light_bake(c, 0);
}

static void constellation(canvas *c, const point *stars, int count) {
    for (int i = 1; i < count; i++) {
        decoration_line(c, (texel){RAMP_LAPIS, 10.5f, 3}, stars[i - 1], stars[i], 1);
    }
    for (int i = 0; i < count; i++) {
        decoration_stud(c, (shading){RAMP_BRASS, 15, 3, 0}, stars[i], 1.5f);
    }
}

static void chart(canvas *c, uint32_t seed) {
    const shading brass = {RAMP_BRASS, 10, 4.5f, 0.6f};
    lay_marble(c, seed);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_disc(pole, 43, t.x, t.y);
        const float hour = fractional_part(36 * trig_angle(shape_offset(pole, t.x, t.y)));
        const float star = noise_white(seed, t.x, t.y) > 0.96f ? 6 : 0;
        if (inset > 6) {
            canvas_set(
                c, t.x, t.y,
                (texel){RAMP_LAPIS, 4.4f + star + 2 * noise_tiled(seed, t.x, t.y, 16, 16), 3});
        } else if (inset > 0) {
            canvas_set(c, t.x, t.y,
                       hour < 0.5f ? (texel){RAMP_BONE, 12.5f, 4} : (texel){RAMP_LAPIS, 7, 4});
        }
    }
    decoration_circle(c, (texel){RAMP_BRASS, 6.5f, 3}, pole, 16, 1);
    decoration_circle(c, (texel){RAMP_BRASS, 7.5f, 3}, (point){68, 66}, 27, 1);
    constellation(
        c, POINTS({38, 52}, {44, 44}, {52, 42}, {58, 36}, {68, 33}, {70, 40}, {61, 42}, {58, 36}));
    constellation(c, POINTS({82, 44}, {90, 52}, {84, 59}, {93, 66}, {87, 74}));
    constellation(c, POINTS({40, 68}, {47, 78}, {56, 82}, {53, 90}, {47, 78}));
    constellation(c, POINTS({66, 91}, {72, 83}, {80, 86}));
    decoration_star(c, (shading){RAMP_BRASS, 12, 4, 0}, pole, 12);
    shaded_hoop(c, brass, pole, (point){43, 43}, 1.8f);
    shaded_hoop(c, brass, pole, (point){37, 37}, 1);
    light_bake(c, 0);
}

static void chequers(canvas *c, uint32_t seed) {
    for (int i = 0; i < 4; i++) {
        const bool pale = i == 0 || i == 3;
        slab(c, noise_hash(seed, i, 0), (rect){i % 2 * 64, i / 2 * 64, 64, 64},
             (texel){RAMP_MARBLE, pale ? 7.6f : 3.8f, 1});
    }
    decoration_star(c, (shading){RAMP_BRASS, 10, 1, 0}, (point){63.5f, 63.5f}, 14);
    light_bake(c, 0);
}

static const image_def images[] = {
    {"wall_marble", marble, 128, 128, 1, WRAP_X, 71},
    {"wall_chart", chart, 128, 128, 1, WRAP_X, 71},
    {"floor_marble", chequers, 128, 128, 1, WRAP_XY, 72},
};

const collection citadel_observatory = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

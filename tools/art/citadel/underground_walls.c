// The walls below ground: the cisterns' wet brick, and the crypts.
#include "decorations.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "weathering.h"

#include <math.h>

enum { TIDE_LINE = 92 };

// Slime hangs from the top, and the water has left the foot dark and green.
static void soak(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        texel spot = canvas_get(c, t.x, t.y);
        const float drip = 10 + 34 * noise_ragged(seed, t.x, 0, 16, 8) +
                           16 * noise_ragged(seed + 1, t.x, t.y, 8, 8);
        const float tide = t.at.y - TIDE_LINE + 7 * noise_ragged(seed + 2, t.x, t.y, 16, 8);
        if (t.at.y < drip || fabsf(tide) < 3 + 6 * noise_ragged(seed + 3, t.x, t.y, 8, 4)) {
            spot.material = RAMP_MOSS;
            spot.tone += noise_smooth(seed, t.x, t.y, 2, 2) - 1;
        } else if (tide > 0) {
            spot.tone -= 1.5f;
        }
        canvas_set(c, t.x, t.y, spot);
    }
}

static void lay_cistern(canvas *c, uint32_t seed) {
    const stone_style brick = {RAMP_SLATE,    RAMP_SLATE,   9,         .variety = 1.2f, .height = 3,
                               .bevel = 0.8f, .wear = 1.5f, .grain = 1};
    stonework_bond(c, brick, seed, (rect){0, 0, 16, 8}, 16, 1.5f);
    stonework_bond(c, stonework_dressed(RAMP_SLATE, 9.8f, 5), seed, (rect){0, 15, 32, 9}, 1, 0);
}

static void cistern(canvas *c, uint32_t seed) {
    lay_cistern(c, seed);
    soak(c, seed);
    light_bake(c, 0);
}

static void cistern_cracked(canvas *c, uint32_t seed) {
    lay_cistern(c, seed);
    soak(c, seed);
    stonework_crack(c, seed);
    light_bake(c, 0);
}

static void culvert(canvas *c, uint32_t seed) {
    const bay mouth = {{64, 78}, 32, 128, 0};
    lay_cistern(c, seed);
    bay_surround(c, mouth, stonework_dressed(RAMP_GRANITE, 9.4f, 5.5f), seed, 11);
    soak(c, seed);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = bay_inset(mouth, t.x, t.y);
        const float ripple = 3 * noise_ragged(seed, t.x, 2 * t.y, 16, 4);
        if (inset > 0 && t.at.y > 128 - 0.9f * inset && t.y > 106) {
            canvas_set(c, t.x, t.y, (texel){RAMP_WATER, 0.3f * (t.at.y - 100) + ripple, 0});
        } else if (inset > 0) {
            canvas_set(c, t.x, t.y, (texel){RAMP_SLATE, 7 - floorf(inset / 5) * 1.6f, 0});
        }
        if (inset > 0 && (t.x % 10 / 3 == 1 || t.y % 34 < 3)) {
            const bool rusty = noise_ragged(seed + 5, t.x, t.y, 8, 8) > 0.1f;
            canvas_set(c, t.x, t.y, (texel){rusty ? RAMP_BRONZE : RAMP_IRON, 6, 1.2f});
        }
    }
    light_bake(c, 0);
}

static void lay_crypt(canvas *c, uint32_t seed) {
    const stone_style rubble = {RAMP_FIELDSTONE, RAMP_FIELDSTONE, 8.2f,         .variety = 1.1f,
                                .height = 3,     .bevel = 2.2f,   .wear = 1.2f, .grain = 1.1f};
    canvas_fill(c, canvas_area(c), (texel){RAMP_FIELDSTONE, 4.2f, 1});
    masonry_rubble(c, &rubble, seed, 0, CANVAS_SIZE);
    stonework_bond(c, stonework_dressed(RAMP_FIELDSTONE, 8.6f, 5), seed, (rect){0, 0, 32, 9}, 1, 4);
    stonework_bond(c, stonework_dressed(RAMP_FIELDSTONE, 8, 5), seed, (rect){16, 116, 32, 12}, 1,
                   4);
    weather_streaks(c, seed, 9);
}

static void crypt(canvas *c, uint32_t seed) {
    lay_crypt(c, seed);
    light_bake(c, 0);
}

static void crypt_cracked(canvas *c, uint32_t seed) {
    lay_crypt(c, seed);
    stonework_crack(c, seed);
    light_bake(c, 0);
}

static void niche(canvas *c, uint32_t seed, point center, int kind) {
    const bay hollow = {center, 19, center.y + 19, 0};
    const shading bone = {RAMP_BONE, 11.5f, 3, 0};
    const float x = center.x;
    const float y = hollow.foot;
    bay_fill(c, hollow, (texel){RAMP_BASALT, 4, -3});
    bay_surround(c, hollow, stonework_dressed(RAMP_FIELDSTONE, 10, 4.5f), seed, 6);
    if (kind == 1) {
        shaded_lathe(c, (shading){RAMP_BRONZE, 8.5f, 3, 0.6f}, x,
                     POINTS({1, y - 29}, {7, y - 24}, {5, y - 21}, {11, y - 16}, {10, y - 10},
                            {4, y - 3}, {7, y}));
    } else if (kind == 2) {
        decoration_skull(c, (shading){RAMP_BONE, 11, 2, 0}, (point){x, y - 21}, 7);
        decoration_skull(c, bone, (point){x - 8, y - 9}, 7);
        decoration_skull(c, bone, (point){x + 9, y - 9}, 7);
    } else {
        decoration_bone(c, bone, (point){x - 13, y - 3}, (point){x + 14, y - 9});
        decoration_bone(c, bone, (point){x - 13, y - 8}, (point){x + 14, y - 3});
        decoration_skull(c, bone, (point){x + 1 - (float)kind, y - 17}, 8.5f);
    }
    const stone_style sill = stonework_dressed(RAMP_FIELDSTONE, 10.4f, 6);
    masonry_block(c, &sill, seed, (rect){(int)x - 27, (int)y, 55, 6});
}

static void niches(canvas *c, uint32_t seed) {
    lay_crypt(c, seed);
    for (int i = 0; i < 4; i++) {
        niche(c, noise_hash(seed, i, 0), (point){i % 2 ? 96 : 32, i < 2 ? 37 : 89}, i);
    }
    light_bake(c, 0);
}

static const image_def images[] = {
    {"wall_cistern", cistern, 128, 128, 1, WRAP_X, 41},
    {"wall_cistern_cracked", cistern_cracked, 128, 128, 1, WRAP_X, 41},
    {"wall_culvert", culvert, 128, 128, 1, WRAP_X, 41},
    {"wall_crypt", crypt, 128, 128, 1, WRAP_X, 51},
    {"wall_crypt_cracked", crypt_cracked, 128, 128, 1, WRAP_X, 51},
    {"wall_niches", niches, 128, 128, 1, WRAP_X, 51},
};

const collection citadel_depths = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

// The walls that stand under the sky: warm sandstone, between the sample's cornice and plinth.
#include "banner.h"
#include "decorations.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "ornament.h"
#include "stonework.h"
#include "trig.h"
#include "wall.h"
#include "wall_trim.h"
#include "weathering.h"

#include <math.h>

static const float exposure = -0.2f;

static void lay_sandstone(canvas *c, uint32_t seed) {
    const stone_style ashlar = {RAMP_SANDSTONE, RAMP_OCHRE,    10.2f,     .variety = 0.8f,
                                .height = 3,    .bevel = 1.3f, .wear = 2, .grain = 1};
    stonework_bond(c, ashlar, seed, (rect){0, FIELD_TOP, 32, 15}, 6, 7);
    trim_cornice(c, seed);
    trim_plinth(c, seed);
    weather_streaks(c, seed, FIELD_TOP);
    weather_moss(c, seed, 6);
}

static void sandstone(canvas *c, uint32_t seed) {
    lay_sandstone(c, seed);
    light_bake(c, exposure);
}

static void sandstone_cracked(canvas *c, uint32_t seed) {
    lay_sandstone(c, seed);
    stonework_crack(c, seed);
    light_bake(c, exposure);
}

static void standard(canvas *c, uint32_t seed) {
    lay_sandstone(c, seed);
    banner_hang(c, RAMP_CRIMSON);
    light_bake(c, exposure);
}

static void ivy(canvas *c, uint32_t seed) {
    wall_ivy(c, seed);
    light_bake(c, exposure);
}

static void arch(canvas *c, uint32_t seed) {
    wall_arch(c, seed);
    light_bake(c, exposure);
}

// A sun with a face, from whose mouth the water comes.
static void spout(canvas *c) {
    const shading brass = {RAMP_BRASS, 10.5f, 3, 0.6f};
    const texel cut = {RAMP_BRASS, 3, 3};
    decoration_star(c, (shading){RAMP_BRASS, 10, 1.5f, 0}, (point){64, 54}, 21);
    decoration_stud(c, brass, (point){64, 54}, 9.5f);
    canvas_fill(c, (rect){58, 51, 4, 1}, cut);
    canvas_fill(c, (rect){66, 51, 4, 1}, cut);
    canvas_fill(c, (rect){64, 52, 1, 4}, (texel){RAMP_BRASS, 7, 3});
    canvas_fill(c, (rect){62, 57, 4, 3}, cut);
}

static void basin(canvas *c) {
    const shading stone = {RAMP_LIMESTONE, 11.5f, 9, 0};
    shaded_lathe(c, stone, 64, POINTS({9, 110}, {7, 116}, {12, 121}, {20, 123}, {20, 128}));
    shaded_lathe(c, (shading){RAMP_LIMESTONE, 12.5f, 10, 0}, 64,
                 POINTS({34, 95}, {32, 102}, {24, 109}, {10, 113}));
    for (int flute = -3; flute <= 3; flute++) {
        decoration_line(c, (texel){RAMP_LIMESTONE, 7, 10}, (point){64 + 8.6f * (float)flute, 100},
                        (point){64 + 5.6f * (float)flute, 108}, 1);
    }
    shaded_ball(c, (shading){RAMP_WATER, 11, 10, 0}, (point){64, 93}, (point){34, 4});
    shaded_hoop(c, (shading){RAMP_LIMESTONE, 12.5f, 11, 0}, (point){64, 93}, (point){35, 5}, 1.8f);
}

static void pour(canvas *c, uint32_t seed) {
    const float phase = canvas_phase(c);
    FOR_EACH_TEXEL(t, ((rect){56, 58, 16, 36})) {
        const float fall = (t.at.y - 58) / 36;
        const float streak = noise_field(seed, t.at.x / 1.5f, 4 * fall - 3 * phase, 64, 3);
        if (fabsf(t.at.x - 64) < 1.8f + fall * (2.4f + streak)) {
            canvas_set(c, t.x, t.y, (texel){RAMP_WATER, 13.2f + 2.6f * streak, 0});
        }
    }
    for (int drop = 0; drop < 22; drop++) {
        const float age = fractional_part(phase + noise_white(seed, drop, 0));
        const float x = 64 + 20 * age * noise_white(seed, drop, 1);
        const float y = 93 - (26 + 18 * noise_white(seed, drop, 2)) * age * (1 - age);
        canvas_fill(c, (rect){(int)x, (int)y, 1 + drop % 2, 1 + drop % 2},
                    (texel){RAMP_WATER, 15 - 2 * age, 0});
    }
}

static void fountain(canvas *c, uint32_t seed) {
    const bay niche = {{64, 58}, 30, FIELD_BOTTOM, 0};
    lay_sandstone(c, seed);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (bay_inset(niche, t.x, t.y) > 0) {
            texel tile = ornament_stars(seed, 2 * t.x + 2, 2 * t.y, -1);
            tile.tone = tile.material == RAMP_TEAL ? 0.75f * tile.tone : 8;
            tile.material = RAMP_TEAL;
            canvas_set(c, t.x, t.y, tile);
        }
    }
    bay_surround(c, niche, stonework_dressed(RAMP_LIMESTONE, 11.6f, 5), seed, 9);
    spout(c);
    basin(c);
    light_bake(c, exposure);
    pour(c, seed);
}

static const image_def images[] = {
    {"wall_sandstone", sandstone, 128, 128, 1, WRAP_X, 11},
    {"wall_sandstone_cracked", sandstone_cracked, 128, 128, 1, WRAP_X, 11},
    {"wall_standard", standard, 128, 128, 1, WRAP_X, 11},
    {"wall_fountain", fountain, 128, 128, 6, WRAP_X, 11},
    {"wall_ivy", ivy, 128, 128, 1, WRAP_X, 301},
    {"wall_arch", arch, 128, 128, 1, WRAP_X, 401},
};

const collection citadel_courtyard = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

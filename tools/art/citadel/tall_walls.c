// Walls that repeat upwards as well as sideways, for towers and halls, and the risers of stairs.
#include "tall_walls.h"

#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"

#include <math.h>

static void lay_blocks(canvas *c, uint32_t seed, ramp material, ramp odd_material, float tone) {
    const stone_style style = {material,    odd_material,  tone,         .variety = 1,
                               .height = 3, .bevel = 1.3f, .wear = 2.0f, .grain = 1};
    stonework_bond(c, style, seed, (rect){0, 0, 32, 16}, 8, 6);
}

void tall_wall_granite(canvas *c, uint32_t seed) {
    lay_blocks(c, seed, RAMP_GRANITE, RAMP_GRANITE, 9.4f);
}

static void blocks(canvas *c, uint32_t seed) {
    tall_wall_granite(c, seed);
    light_bake(c, 0);
}

static void ashlar(canvas *c, uint32_t seed) {
    lay_blocks(c, seed, RAMP_SANDSTONE, RAMP_OCHRE, 10.2f);
    light_bake(c, 0);
}

// A lancet with a lamp behind it. It is meant to glow, so the stone is painted dim.
static void tower(canvas *c, uint32_t seed) {
    const bay lancet = {{64, 52}, 17, 100, 14};
    lay_blocks(c, seed, RAMP_SANDSTONE, RAMP_OCHRE, 10.2f);
    bay_fill(c, lancet, (texel){RAMP_IRON, 2, 0});
    bay_surround(c, lancet, stonework_dressed(RAMP_LIMESTONE, 11, 5), seed, 8);
    const stone_style sill = stonework_dressed(RAMP_LIMESTONE, 11, 7);
    masonry_block(c, &sill, seed, (rect){35, 100, 59, 8});
    light_bake(c, -4.6f);
    light_glow(c, (point){64, 66}, 64, 5);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const bool is_mullion = fabsf(t.at.x - 64) < 1 || fabsf(t.at.y - 60) < 1;
        const bool is_lead = (t.x + t.y) % 10 == 0 || (t.x - t.y + 133) % 10 == 0;
        if (bay_inset(lancet, t.x, t.y) > 2 && t.y < 98 && !is_mullion) {
            canvas_set(c, t.x, t.y, (texel){RAMP_FIRE, 10 + t.at.y / 24 - (is_lead ? 2 : 0), 0});
        }
    }
}

// A cluster of three shafts, with a brass ring round each.
static void pier(canvas *c, uint32_t seed) {
    static const point shafts[] = {{18, 14}, {110, 14}, {64, 27}}; // the axis and the radius
    stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 7, 0), seed, (rect){0, 0, 64, 32}, 4, 0);
    for (int i = 0; i < (int)COUNT_OF(shafts); i++) {
        FOR_EACH_TEXEL(t, canvas_area(c)) {
            const bool is_ring = t.y < 6;
            const float across = (t.at.x - shafts[i].x) / (shafts[i].y + (is_ring ? 2 : 0));
            const float grain = noise_tiled(seed, t.x, t.y, 8, 16) - (t.y % 32 == 5 ? 2 : 0);
            const shading f = is_ring ? (shading){RAMP_BRASS, 10, 4, 0.6f}
                                      : (shading){RAMP_LIMESTONE, 11 + grain, 3, 0};
            if (fabsf(across) < 1) {
                canvas_set(c, t.x, t.y, shaded_shade(f, (point){across, 0}));
            }
        }
    }
    light_bake(c, 0);
}

// Each course is an eighth of a cell high and has a nosing, so it suits stairs of any such rise.
static void steps(canvas *c, uint32_t seed) {
    for (int row = 0; row < 8; row++) {
        stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 8.4f, 2), seed,
                       (rect){row * 24, 16 * row + 5, 64, 11}, 1, 8);
        stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 11.6f, 4.5f), seed,
                       (rect){row * 40, 16 * row, 64, 6}, 1, 8);
    }
    light_bake(c, 0);
}

// A cone looks the same from every side, so a sprite can be the roof of a tower.
static void spire(canvas *c, uint32_t seed) {
    enum { AXIS = 88, APEX = 44, COURSE = 9, EAVES = 247 };
    FOR_EACH_TEXEL(t, ((rect){0, APEX, c->width, c->height - APEX})) {
        const float down = fminf(t.at.y - APEX, EAVES - APEX) / (EAVES - APEX);
        const float radius = 2 + 62 * down + 23 * down * down * down * down;
        const float across = (t.at.x - AXIS) / radius;
        const int row = (t.y - APEX) / COURSE;
        const float along =
            radius / 11 * across * (1 + 0.5f * across * across) + 0.5f * (float)(row % 2);
        const bool is_joint = (t.y - APEX) % COURSE == 0 || fractional_part(along) < 0.1f;
        const float tone = is_joint ? 5.4f : 7.6f + noise_white(seed, (int)floorf(along), row);
        const shading f = t.y >= EAVES || row == 6 ? (shading){RAMP_BRASS, 9.5f, 0, 0.4f}
                                                   : (shading){RAMP_TEAL, tone, 0, 0.3f};
        if (fabsf(across) < 1) {
            canvas_set(c, t.x, t.y, shaded_shade(f, (point){across, 0}));
        }
    }
    FOR_EACH_TEXEL(t, ((rect){AXIS, 0, 46, 32})) {
        const float out = (t.at.x - AXIS) / 46;
        const float wave = trig_sine(1.4f * out - canvas_phase(c));
        if (fabsf(t.at.y - 13 - 4 * out * wave) < 8 * (1 - out) + 0.5f) {
            canvas_set(c, t.x, t.y, (texel){RAMP_CRIMSON, 9.5f + 1.6f * wave, 0});
        }
    }
    const shading brass = {RAMP_BRASS, 11, 0, 0.8f};
    shaded_limb(c, brass, (point){AXIS, 3}, 1.4f, (point){AXIS, APEX}, 2);
    decoration_stud(c, brass, (point){AXIS, APEX - 2}, 5.5f);
    light_outline(c);
}

static const image_def images[] = {
    {"wall_ashlar", ashlar, 128, 128, 1, WRAP_XY, 141},
    {"wall_tower", tower, 128, 128, 1, WRAP_XY, 141},
    {"wall_blocks", blocks, 128, 128, 1, WRAP_XY, TALL_WALL_GRANITE_SEED},
    {"wall_pier", pier, 128, 128, 1, WRAP_XY, 143},
    {"side_steps", steps, 128, 128, 1, WRAP_XY, 144},
    {"sprite_spire", spire, 176, 256, 4, WRAP_NONE, 145},
};

const collection citadel_tall_walls = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

// A wall of turning gears, and two switches: a lever and a bell.
#include "aerie/motifs.h"
#include "citadel/decorations.h"
#include "citadel/stonework.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

// It has a spoke to every third tooth, so it looks the same after `turns` = 3 / `teeth`.
static void gear(canvas *c, shading metal, point center, float radius, int teeth, float turns) {
    const int reach = (int)radius + 5;
    FOR_EACH_TEXEL(t,
                   ((rect){(int)center.x - reach, (int)center.y - reach, 2 * reach, 2 * reach})) {
        const point at = shape_offset(center, t.x, t.y);
        const float out = shape_length(at);
        const float tooth = (float)teeth * (trig_angle(at) - turns);
        const float rim = radius + fminf(fmaxf(6 * trig_sine(tooth + 0.25f), -3), 3);
        const float aside =
            fabsf(fractional_part(tooth / 3 + 0.5f) - 0.5f) * out * 19 / (float)teeth;
        const bool is_rim = out > 0.72f * radius - 2;
        if (out < rim && (is_rim || aside < 2.6f || out < 0.27f * radius)) {
            const float tone = metal.tone - (at.x + at.y) / (1.4f * radius);
            canvas_set(c, t.x, t.y,
                       (texel){metal.material, tone, metal.height - (is_rim ? 0 : 0.8f)});
        }
    }
    decoration_stud(c, (shading){RAMP_IRON, 10, metal.height + 1, 0.7f}, center, 0.15f * radius);
}

static void gears(canvas *c, uint32_t seed) {
    const float step = 3 * canvas_phase(c);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        canvas_set(c, t.x, t.y, (texel){RAMP_TEAL, 4.4f + noise_tiled(seed, t.x, t.y, 16, 16), 0});
    }
    const shading bronze = {RAMP_BRONZE, 9, 3, 0};
    gear(c, bronze, (point){42, 0}, 27, 12, -step / 12);
    gear(c, bronze, (point){98, 12}, 19, 9, (step + 0.5f) / 9);
    gear(c, (shading){RAMP_BRASS, 10, 5, 0}, (point){68, 66}, 42, 18, step / 18);
    decoration_strap(c, (shading){RAMP_BRASS, 8, 6, 0}, (rect){0, 0, 8, 128}, 16);
    decoration_strap(c, (shading){RAMP_BRASS, 8, 6, 0}, (rect){120, 0, 8, 128}, 16);
    light_bake(c, 0);
}

// Up, with a red lamp, when it is off. Down, with a green one, when it is on.
static void lever(canvas *c, uint32_t seed) {
    const bool is_on = c->frame == 1;
    const rect plate = {36, 22, 56, 88};
    const point pivot = {64, 70};
    const point grip = {64, is_on ? 99 : 42};
    motif_limestone(c, seed);
    decoration_strap(c, (shading){RAMP_TEAL, 4.6f, 4.5f, 0}, plate, 512);
    motif_frame(c, (shading){RAMP_BRASS, 9.6f, 5.5f, 0}, plate, 6);
    gear(c, (shading){RAMP_BRASS, 9.6f, 6.5f, 0}, pivot, 16, 9, is_on ? 0.5f : 0);
    shaded_limb(c, (shading){RAMP_IRON, 11, 9, 0.8f}, pivot, 2.6f, grip, 3.2f);
    shaded_limb(c, (shading){RAMP_CRIMSON, 9, 11, 0.6f}, (point){51, grip.y}, 4.6f,
                (point){77, grip.y}, 4.6f);
    decoration_stud(c, (shading){RAMP_BRASS, 9.6f, 6.5f, 0.4f}, (point){64, 19}, 11);
    light_bake(c, 0);
    decoration_stud(c, (shading){is_on ? RAMP_IVY : RAMP_CRIMSON, is_on ? 14 : 9, 7, 1},
                    (point){64, 19}, 7.5f);
}

// A bell in a niche, which is lit once the bell has been rung.
static void bell(canvas *c, uint32_t seed) {
    const bool is_on = c->frame == 1;
    const bay niche = {{64, 52}, 33, 108, 0};
    const shading metal = {is_on ? RAMP_BRASS : RAMP_BRONZE, is_on ? 11 : 9.6f, 4, 0.8f};
    const stone_style sill = stonework_dressed(RAMP_TEAL, 9, 6);
    motif_limestone(c, seed);
    bay_fill(c, niche, is_on ? (texel){RAMP_AETHER, 8, 0} : (texel){RAMP_NIGHT, 6, 0});
    bay_surround(c, niche, sill, seed, 8);
    masonry_block(c, &sill, seed, (rect){19, 108, 91, 8});
    shaded_limb(c, (shading){RAMP_CRIMSON, 9, 3, 0}, (point){64, 80}, 1.6f, (point){64, 101}, 3.4f);
    shaded_limb(c, metal, (point){64, 20}, 2.4f, (point){64, 34}, 2.4f);
    shaded_lathe(c, metal, 64,
                 POINTS({3, 31}, {11, 34}, {15, 42}, {16, 56}, {20, 70}, {26, 79}, {26, 83}));
    shaded_lathe(c, (shading){RAMP_TEAL, 9, 4, 0.5f}, 64, POINTS({15.4f, 46}, {16, 52}));
    light_bake(c, 0);
    light_glow(c, (point){64, 62}, 52, is_on ? 5 : 0);
}

static const image_def images[] = {
    {"wall_gears", gears, 128, 128, 8, WRAP_XY, 411},
    {"side_gears", gears, 128, 128, 1, WRAP_XY, 411},
    {"wall_bell", bell, 128, 128, 2, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_switch", lever, 128, 128, 2, WRAP_XY, MOTIF_LIMESTONE_SEED},
};

const collection aerie_clockwork = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};

// The Aerie's walls and risers. They repeat upwards as well as sideways.
#include "aerie/motifs.h"
#include "citadel/decorations.h"
#include "citadel/stonework.h"
#include "citadel/voronoi.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

static const shading brass = {RAMP_BRASS, 10, 5, 0.5f};

static void limestone(canvas *c, uint32_t seed) {
    motif_limestone(c, seed);
    light_bake(c, 0);
}

static void limestone_cracked(canvas *c, uint32_t seed) {
    motif_limestone(c, seed);
    stonework_crack(c, seed);
    light_bake(c, 0);
}

static void glazed(canvas *c, uint32_t seed) {
    motif_scales(c, seed, canvas_area(c), 2);
    light_bake(c, 0);
}

static void glazed_cracked(canvas *c, uint32_t seed) {
    motif_scales(c, seed, canvas_area(c), 2);
    stonework_crack(c, seed);
    light_bake(c, 0);
}

// Riveted plates, with verdigris along their seams.
static void plates(canvas *c, uint32_t seed) {
    for (int i = 0; i < 4; i++) {
        const rect plate = {i % 2 * 64, i / 2 * 64, 64, 64};
        FOR_EACH_TEXEL(t, plate) {
            const float inset = shape_box(plate, 0, t.x, t.y);
            const float sheen = trig_sine((t.at.x + t.at.y / 2) / 64);
            const float tone = 6.4f + 0.7f * sheen + 0.8f * noise_tiled(seed, t.x, t.y, 32, 2);
            const bool is_green = inset < 7 + 12 * noise_tiled(seed + 5, t.x, t.y, 16, 16);
            canvas_set(c, t.x, t.y, (texel){is_green ? RAMP_TEAL : RAMP_BRASS, tone, 2});
        }
        motif_frame(c, (shading){RAMP_BRASS, 7.6f, 3.4f, 0},
                    (rect){plate.x, plate.y, plate.width - 1, plate.height - 1}, 7);
    }
    light_bake(c, 0);
}

// A strip of scales between fluted stone.
static void pilaster(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const int aside = t.x < 64 ? t.x : t.x - 92;
        const float across = (float)(aside % 12) / 6 - 0.92f;
        const float grain = noise_tiled(seed, t.x, t.y, 8, 16) - (t.y % 64 == 63 ? 2.4f : 0);
        canvas_set(
            c, t.x, t.y,
            shaded_shade((shading){RAMP_CHALK, 12 + grain, 4, 0}, (point){0.7f * across, 0}));
    }
    motif_scales(c, seed, (rect){40, 0, 48, 128}, 1);
    decoration_strap(c, brass, (rect){35, 0, 6, 128}, 16);
    decoration_strap(c, brass, (rect){87, 0, 6, 128}, 16);
    light_bake(c, 0);
}

// Slabs of rock, each tipped its own way, with grass on some of their ledges.
static void cliff(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = {2 * t.at.x + 9 * noise_tiled(seed, t.x, t.y, 32, 16),
                          t.at.y + 7 * noise_tiled(seed + 3, t.x, t.y, 16, 32)};
        const voronoi_cell slab = voronoi_at(seed, 2, at, 0);
        const voronoi_cell chip = voronoi_at(seed + 1, 8, t.at, 0);
        const float tone =
            8.4f + noise_white(slab.seed, 1, 0) + 0.7f * noise_white(chip.seed, 1, 0) -
            (slab.offset.x + slab.offset.y) / 30 + noise_tiled(seed + 6, t.x, t.y, 16, 4);
        const bool is_grass = slab.offset.y < -20 && slab.inset > 1 &&
                              slab.inset < 10 * noise_tiled(seed + 9, t.x, t.y, 32, 32) + 1;
        canvas_set(c, t.x, t.y,
                   (texel){is_grass ? RAMP_MOSS : RAMP_CHALK, slab.inset < 1 ? 5 : tone,
                           fminf(slab.inset / 2, 2.5f)});
    }
    light_bake(c, -0.4f);
}

// A pair of lancets with a lamp behind them. It is meant to glow, so the stone is painted dim.
static void lancet(canvas *c, uint32_t seed) {
    const bay lights[] = {{{44, 50}, 13, 100, 12}, {{84, 50}, 13, 100, 12}};
    const stone_style sill = stonework_dressed(RAMP_TEAL, 10, 7);
    motif_limestone(c, seed);
    for (int i = 0; i < 2; i++) {
        bay_fill(c, lights[i], (texel){RAMP_IRON, 2, 0});
        bay_surround(c, lights[i], stonework_dressed(RAMP_TEAL, 10, 5), seed, 7);
    }
    masonry_block(c, &sill, seed, (rect){20, 100, 89, 8});
    light_bake(c, -2.2f);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const bool is_lead = (t.x + t.y) % 10 == 0 || (t.x - t.y + 133) % 10 == 0;
        if (bay_inset(lights[t.x / 64], t.x, t.y) > 1.5f && t.y < 98) {
            canvas_set(c, t.x, t.y,
                       (texel){RAMP_BRASS, 10.5f + t.at.y / 22 - (is_lead ? 3 : 0), 0});
        }
    }
}

// A length of saffron cloth. It has no ends, so it hangs from the top of a wall of any height.
static void hanging(canvas *c, uint32_t seed) {
    motif_limestone(c, seed);
    FOR_EACH_TEXEL(t, ((rect){28, 0, 72, 128})) {
        const float aside = fabsf(t.at.x - 64);
        const float fold = trig_sine(t.at.x / 24 + 0.12f * trig_sine(t.at.y / 128));
        const bool is_hem = aside > 28 && aside < 33;
        canvas_set(c, t.x, t.y,
                   (texel){is_hem ? RAMP_BRASS : RAMP_TERRACOTTA, (is_hem ? 11 : 8.8f) + fold, 6});
    }
    motif_whirl(c, (shading){RAMP_BRASS, 12, 6.6f, 0}, (point){64, 64}, 23);
    FOR_EACH_TEXEL(t, ((rect){52, -12, 24, 24})) {
        if (shape_diamond((point){64, 0}, 10, t.x, t.y) > 0) {
            canvas_set(c, t.x, t.y, (texel){RAMP_TEAL, 9, 6.6f});
        }
    }
    light_bake(c, 0);
}

static void tablet(canvas *c, uint32_t seed) {
    const rect slab = {22, 28, 84, 68};
    motif_limestone(c, seed);
    decoration_strap(c, (shading){RAMP_TEAL, 4.6f, 5, 0}, slab, 512);
    motif_frame(c, (shading){RAMP_BRASS, 10, 6.5f, 0}, slab, 5);
    decoration_stud(c, (shading){RAMP_TEAL, 6, 7, 0}, (point){64, 27}, 13);
    motif_whirl(c, (shading){RAMP_BRASS, 12, 7.5f, 0}, (point){64, 27}, 11);
    light_bake(c, 0);
    motif_script(c, seed, (rect){35, 46, 60, 44});
}

// Each course is a quarter of a cell high, with a nosing over a band of tiles.
static void stairs(canvas *c, uint32_t seed) {
    for (int y = 0; y < CANVAS_SIZE; y += 32) {
        stonework_bond(c, stonework_dressed(RAMP_CHALK, 9.6f, 2), seed, (rect){y, y + 15, 64, 17},
                       1, 8);
        stonework_bond(c, stonework_dressed(RAMP_TEAL, 9, 2), seed, (rect){0, y + 7, 8, 8}, 1, 0);
        stonework_bond(c, stonework_dressed(RAMP_CHALK, 12.4f, 4), seed, (rect){y + 24, y, 64, 7},
                       1, 8);
    }
    light_bake(c, 0);
}

// An arch that carries a bridge or an aqueduct, with deep shadow under it.
static void arches(canvas *c, uint32_t seed) {
    const bay span = {{64, 70}, 42, 128, 0};
    motif_limestone(c, seed);
    bay_surround(c, span, stonework_dressed(RAMP_CHALK, 12, 5), seed, 12);
    stonework_bond(c, stonework_dressed(RAMP_TEAL, 9, 5), seed, (rect){0, 0, 16, 8}, 1, 0);
    light_bake(c, 0);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float depth = bay_inset(span, t.x - 7, t.y - 7);
        if (bay_inset(span, t.x, t.y) > 0) {
            const texel stone = canvas_get(c, t.x, t.y);
            canvas_set(c, t.x, t.y,
                       depth > 0 ? (texel){RAMP_NIGHT, 3 + stone.tone / 3 + t.at.y / 50, 0}
                                 : (texel){RAMP_CHALK, 0.45f * stone.tone, 0});
        }
    }
}

// Streaks of foam, which fall by half the texture in a loop.
static void waterfall(canvas *c, uint32_t seed) {
    const float fall = 64 * canvas_phase(c);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float rope = noise_fractal(seed, t.at.x / 16, 0, 8, 1, 2);
        const float streak = noise_fractal(seed + 4, t.at.x / 4, (t.at.y - fall) / 32, 32, 2, 3);
        const float foam = 7 * fmaxf(streak + 0.5f * rope - 0.1f, 0);
        canvas_set(c, t.x, t.y, (texel){RAMP_WATER, 11 + 2 * rope + 2 * streak + foam, 0});
    }
}

static const image_def images[] = {
    {"wall_limestone", limestone, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_limestone_cracked", limestone_cracked, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_lancet", lancet, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_hanging", hanging, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_tablet", tablet, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_glazed", glazed, 128, 128, 1, WRAP_XY, 402},
    {"wall_glazed_cracked", glazed_cracked, 128, 128, 1, WRAP_XY, 402},
    {"wall_brass", plates, 128, 128, 1, WRAP_XY, 403},
    {"wall_pilaster", pilaster, 128, 128, 1, WRAP_XY, 404},
    {"wall_cliff", cliff, 128, 128, 1, WRAP_XY, 405},
    {"side_stairs", stairs, 128, 128, 1, WRAP_XY, 406},
    {"side_arches", arches, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"wall_waterfall", waterfall, 128, 128, 8, WRAP_XY, 410},
};

const collection aerie_walls = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};

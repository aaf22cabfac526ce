// The floors without animation. Each tiles both ways, and has less contrast than the walls.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "masonry.h"
#include "noise.h"
#include "paving.h"
#include "voronoi.h"
#include "weathering.h"

#include <math.h>
#include <stdlib.h>

static void flagstones(canvas *c, uint32_t seed) {
    paving_flags(c, seed, RAMP_FIELDSTONE, 9.2f);
    paving_moss(c, seed);
    light_bake(c, 0);
}

static void granite(canvas *c, uint32_t seed) {
    paving_flags(c, seed, RAMP_GRANITE, 8);
    light_bake(c, 0);
}

static void grass(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        canvas_set(c, t.x, t.y,
                   (texel){RAMP_IVY, 6.4f + 1.4f * noise_tiled(seed, t.x, t.y, 16, 16), 0});
    }
    for (int tuft = 0; tuft < 900; tuft++) {
        const uint32_t own = noise_hash(seed, tuft, 0);
        const int x = (int)(own % 128);
        const int y = (int)(own / 128 % 128);
        const float tone =
            7 + 2 * noise_tiled(seed + 4, x, y, 32, 32) + 0.8f * noise_white(own, 0, 0);
        for (int i = 0; i < 12; i++) {
            const int blade = i / 4 - 1;
            const int rise = i % 4;
            canvas_set(c, x + blade * (1 + rise / 2), y - rise - (blade == 0),
                       (texel){RAMP_IVY, tone + 0.7f * (float)rise, 0});
        }
    }
    for (int flower = 0; flower < 9; flower++) {
        const uint32_t own = noise_hash(seed, flower, 1);
        const int x = (int)(own % 128);
        const int y = (int)(own / 128 % 128);
        const texel petal = {flower % 3 ? RAMP_BONE : RAMP_VIOLET, 12, 0};
        canvas_fill(c, (rect){x - 1, y, 3, 1}, petal);
        canvas_fill(c, (rect){x, y - 1, 1, 3}, petal);
        canvas_set(c, x, y, (texel){RAMP_BRASS, 12, 0});
    }
}

// A star is a square laid over a diamond.
static float star_inset(point center, int radius, int x, int y) {
    const rect square = {(int)center.x - radius, (int)center.y - radius, 2 * radius, 2 * radius};
    return fmaxf(shape_box(square, 0, x, y), shape_diamond(center, 1.414f * (float)radius, x, y));
}

static texel mosaic_design(int x, int y) {
    const float star = star_inset((point){32, 32}, 19, x, y);
    const float corner = shape_diamond((point){x < 32 ? 0 : 64, y < 32 ? 0 : 64}, 11, x, y);
    if (star > 14 || corner > 4) {
        return (texel){RAMP_BRASS, 10, 0};
    }
    if (star > 11 || corner > 0) {
        return (texel){RAMP_TERRACOTTA, 8, 0};
    }
    if (star > 0 && star < 9) {
        return (texel){RAMP_TEAL, star > 2 ? 8 : 4.8f, 0};
    }
    return star < -2 && star > -3.4f ? (texel){RAMP_OCHRE, 8.5f, 0}
                                     : (texel){RAMP_LIMESTONE, 9.6f, 0};
}

static void mosaic(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        texel tessera = mosaic_design(t.x / 2, t.y / 2);
        tessera.tone +=
            0.7f * noise_white(seed, t.x / 4, t.y / 4) + noise_tiled(seed, t.x, t.y, 32, 32);
        tessera.tone -= t.x % 4 == 3 || t.y % 4 == 3 ? 1 : 0;
        canvas_set(c, t.x, t.y, tessera);
    }
}

static void planks(canvas *c, uint32_t seed) {
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 5, 0});
    for (int i = 0; i < 8; i++) {
        const int end = i * 48 % 128;
        decoration_board(c, noise_hash(seed, i, 0), (rect){16 * i, end, 15, 127}, 8.6f, 0.7f);
        for (int nail = 0; nail < 4; nail++) {
            canvas_set(c, 16 * i + 3 + nail % 2 * 8, end + (nail < 2 ? 3 : -5),
                       (texel){RAMP_IRON, 4, 0.4f});
        }
    }
    light_bake(c, 0);
}

// A lattice of gold thread, with a star in every other lozenge.
static texel carpet_design(int x, int y) {
    const int lozenge = abs(x - 32) + abs(y - 32);
    const float star = star_inset((point){32, 32}, 9, x, y);
    if (lozenge == 30 || lozenge == 34 || lozenge > 60 || star > 6.5f || fabsf(star) < 0.6f) {
        return (texel){RAMP_BRASS, 8.2f, 0};
    }
    if (star > 0 || lozenge > 54) {
        return (texel){RAMP_LAPIS, 4.4f, 0};
    }
    const bool knot = (lozenge == 24 || lozenge == 42 || lozenge == 48) && x % 2 == 0;
    return (texel){RAMP_CRIMSON, (abs(lozenge - 32) < 2 ? 3.5f : 6.2f) + (knot ? 3 : 0), 0};
}

static void carpet(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        texel pile = carpet_design(t.x % 64, t.y % 64);
        pile.tone += 0.9f * noise_tiled(seed, t.x, t.y, 32, 16) + (t.y % 2 ? 0.25f : -0.25f);
        canvas_set(c, t.x, t.y, pile);
    }
}

// Two worn gravestones, with what is left of their lettering.
static void slabs(canvas *c, uint32_t seed) {
    const stone_style style = {RAMP_FIELDSTONE, RAMP_FIELDSTONE, 7.2f,         .variety = 0.8f,
                               .height = 2,     .bevel = 1.4f,   .wear = 2.4f, .grain = 1.1f};
    canvas_fill(c, canvas_area(c), (texel){RAMP_FIELDSTONE, 4, 0.3f});
    for (int i = 0; i < 2; i++) {
        const rect grave = {64 * i, 64 * i, 64, 96};
        masonry_block(c, &style, noise_hash(seed, i, 0), grave);
        masonry_block(c, &style, noise_hash(seed, i, 1), (rect){grave.x, grave.y + 96, 28, 32});
        masonry_block(c, &style, noise_hash(seed, i, 2),
                      (rect){grave.x + 28, grave.y + 96, 36, 32});
        FOR_EACH_TEXEL(t, grave) {
            const int x = t.x - grave.x;
            const int y = t.y - grave.y;
            const bool border = fabsf(shape_box(grave, 0, t.x, t.y) - 6.5f) < 0.5f;
            const bool device = fabsf(star_inset((point){32, 30}, 9, x, y)) < 0.7f;
            const bool letter = x > 14 && x < 50 && y > 52 && y < 80 && y % 9 < 5 && x % 4 < 3 &&
                                noise_white(seed, x, t.y / 2) > -0.1f;
            if ((border || device || letter) && noise_tiled(seed, t.x, t.y, 16, 16) < 0.3f) {
                canvas_adjust(c, t.x, t.y, -1.2f, -0.5f);
            }
        }
    }
    weather_crack(c, seed, 30, 60, 34);
    light_bake(c, 0);
}

static void cobbles(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const voronoi_cell stone = voronoi_at(seed, 6, t.at, 0);
        const float tone =
            8.4f + 0.9f * noise_white(stone.seed, 1, 0) + 1.4f * noise_tiled(seed, t.x, t.y, 8, 8);
        canvas_set(c, t.x, t.y,
                   (texel){RAMP_BASALT, stone.inset < 0.6f ? 5.5f : tone,
                           0.6f * fminf(stone.inset, 2.6f)});
    }
    light_bake(c, 0);
}

static const image_def images[] = {
    {"floor_flagstones", flagstones, 128, 128, 1, WRAP_XY, 81},
    {"floor_granite", granite, 128, 128, 1, WRAP_XY, 82},
    {"floor_grass", grass, 128, 128, 1, WRAP_XY, 83},
    {"floor_mosaic", mosaic, 128, 128, 1, WRAP_XY, 84},
    {"floor_planks", planks, 128, 128, 1, WRAP_XY, 85},
    {"floor_carpet", carpet, 128, 128, 1, WRAP_XY, 86},
    {"floor_slabs", slabs, 128, 128, 1, WRAP_XY, 87},
    {"floor_cobbles", cobbles, 128, 128, 1, WRAP_XY, 88},
};

const collection citadel_floors = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

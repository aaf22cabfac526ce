// The Aerie's floors and its ceiling.
#include "aerie/motifs.h"
#include "citadel/decorations.h"
#include "citadel/paving.h"
#include "citadel/stonework.h"
#include "citadel/voronoi.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"

#include <math.h>

static const point middle = {64, 64};

// Darker than the walls and the clouds, so that its edges show.
static void paving(canvas *c, uint32_t seed) {
    paving_flags(c, seed, RAMP_CHALK, 9.2f);
    light_bake(c, 0);
}

// A compass rose.
static void inlay(canvas *c, uint32_t seed) {
    paving_flags(c, seed, RAMP_CHALK, 9.2f);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (shape_disc(middle, 56, t.x, t.y) > 0) {
            canvas_set(c, t.x, t.y,
                       (texel){RAMP_TEAL, 6.8f + 1.5f * noise_tiled(seed, t.x, t.y, 16, 16), 2});
        }
    }
    decoration_circle(c, (texel){RAMP_BRASS, 10.5f, 2.4f}, middle, 56, 5);
    decoration_circle(c, (texel){RAMP_CHALK, 12, 2}, middle, 34, 3);
    decoration_star(c, (shading){RAMP_BRASS, 11, 2.4f, 0}, middle, 53);
    light_bake(c, 0);
}

// Pale octagons, with teal diamonds between them.
static void chequer(canvas *c, uint32_t seed) {
    const stone_style pale = stonework_dressed(RAMP_CHALK, 9.8f, 2);
    const stone_style teal = stonework_dressed(RAMP_TEAL, 7.4f, 2);
    canvas_fill(c, canvas_area(c), (texel){RAMP_CHALK, 7, 1});
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const int corner_x = (t.x + 32) / 64 * 64;
        const int corner_y = (t.y + 32) / 64 * 64;
        const float diamond =
            shape_diamond((point){(float)corner_x, (float)corner_y}, 17, t.x, t.y);
        const float square = shape_box((rect){t.x / 64 * 64, t.y / 64 * 64, 63, 63}, 0, t.x, t.y);
        if (diamond > 0) {
            masonry_texel(c, &teal, seed, t.x, t.y, diamond);
        } else {
            masonry_texel(c, &pale, noise_hash(seed, t.x / 64, t.y / 64), t.x, t.y,
                          fminf(square, -diamond - 0.6f));
        }
    }
    light_bake(c, 0);
}

static void deck(canvas *c, uint32_t seed) {
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 4, 0});
    for (int i = 0; i < 8; i++) {
        decoration_board(c, noise_hash(seed, i, 0), (rect){0, 16 * i, 128, 15}, 9.6f, 1);
    }
    motif_frame(c, (shading){RAMP_TEAL, 7.6f, 2, 0}, canvas_area(c), 6);
    light_bake(c, 0);
}

static void roof(canvas *c, uint32_t seed) {
    motif_scales(c, seed, canvas_area(c), 2);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const texel tile = canvas_get(c, t.x, t.y);
        const float wear = noise_tiled(seed, t.x, t.y, 16, 16);
        canvas_set(c, t.x, t.y, (texel){RAMP_TERRACOTTA, tile.tone + 0.8f + wear, tile.height});
    }
    light_bake(c, 0);
}

// The light on billows of one size: most on the side towards the sun, and least in the creases.
static float billows(uint32_t seed, int count, point at, float phase) {
    const voronoi_cell cell = voronoi_at(seed, count, at, phase);
    const float scale = (float)count / CANVAS_SIZE;
    const float out = shape_length(cell.offset) * scale;
    return 0.6f - 3 * out * out - 0.7f * (cell.offset.x + cell.offset.y) * scale;
}

// The billows heave in place. Their contrast is low, since they repeat in every cell of a chasm.
static void cloud_floor(canvas *c, uint32_t seed, ramp material, float tone) {
    const float phase = canvas_phase(c);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = {t.at.x + 5 * noise_tiled(seed, t.x, t.y, 16, 16),
                          t.at.y + 5 * noise_tiled(seed + 3, t.x, t.y, 16, 16)};
        const float light = 1.3f * billows(seed, 2, at, 0) + billows(seed + 1, 5, at, phase);
        canvas_set(c, t.x, t.y, (texel){material, tone + light, 0});
    }
}

static void clouds(canvas *c, uint32_t seed) {
    cloud_floor(c, seed, RAMP_CLOUD, 12.4f);
}

static void storm_clouds(canvas *c, uint32_t seed) {
    cloud_floor(c, seed, RAMP_STORM, 9.2f);
}

static void coffers(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_box(canvas_area(c), 0, t.x, t.y);
        const float grain = noise_tiled(seed, t.x, t.y, 16, 16);
        const float step = floorf(fminf(inset, 24) / 8);
        canvas_set(c, t.x, t.y,
                   inset < 24 ? (texel){RAMP_CHALK, 10 - 0.8f * step + grain, 6 - 1.5f * step}
                              : (texel){RAMP_TEAL, 5.6f + grain, 0});
    }
    motif_frame(c, (shading){RAMP_BRASS, 9.4f, 2, 0}, (rect){23, 23, 82, 82}, 3);
    motif_whirl(c, (shading){RAMP_BRASS, 10, 1.5f, 0.3f}, middle, 24);
    light_bake(c, 0);
}

static const image_def images[] = {
    {"floor_paving", paving, 128, 128, 1, WRAP_XY, 421},
    {"floor_inlay", inlay, 128, 128, 1, WRAP_XY, 421},
    {"floor_chequer", chequer, 128, 128, 1, WRAP_XY, 422},
    {"floor_deck", deck, 128, 128, 1, WRAP_XY, 423},
    {"floor_roof", roof, 128, 128, 1, WRAP_XY, 426},
    {"floor_clouds", clouds, 128, 128, 8, WRAP_XY, 424},
    {"floor_storm_clouds", storm_clouds, 128, 128, 8, WRAP_XY, 424},
    {"ceiling_coffers", coffers, 128, 128, 1, WRAP_XY, 425},
};

const collection aerie_floors = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};

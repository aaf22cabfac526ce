// The ceilings: oak beams, a ribbed vault painted with stars, and bare rock.
#include "decorations.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "voronoi.h"

#include <math.h>

static void beams(canvas *c, uint32_t seed) {
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 3.5f, 0});
    for (int i = 0; i < 8; i++) {
        decoration_board(c, noise_hash(seed, i, 0), (rect){16 * i, 0, 15, 128}, 6.4f, 0.7f);
    }
    for (int i = 0; i < 2; i++) {
        decoration_board(c, noise_hash(seed, i, 1), (rect){0, 26 + 64 * i, 128, 12}, 7.6f, 4);
    }
    decoration_board(c, seed, (rect){-10, 0, 20, 128}, 8, 7);
    for (int i = 0; i < 2; i++) {
        decoration_strap(c, (shading){RAMP_IRON, 6, 8, 0}, (rect){-10, 29 + 64 * i, 20, 6}, 10);
    }
    light_bake(c, 0);
}

static void vault(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = {fabsf(t.at.x - 64), fabsf(t.at.y - 64)};
        const float diagonal = 0.707f * fabsf(at.x - at.y);
        const float rib = fminf(diagonal, 62 - fmaxf(at.x, at.y));
        const float wear = 1.4f * noise_tiled(seed, t.x, t.y, 16, 16);
        const float joint =
            (int)(rib < diagonal ? fminf(at.x, at.y) : (at.x + at.y) / 1.4f) % 14 == 7 ? 2.4f : 0;
        texel spot = {RAMP_LAPIS, 3.2f + fminf(rib / 8, 2.2f) + wear, 0};
        if (rib < 4.5f) {
            spot = (texel){RAMP_GRANITE, 5.6f + wear - 0.6f * joint, rib < 2 ? 2 : 1.5f};
        } else if (rib < 6) {
            spot = (texel){RAMP_BRASS, 6, 1};
        }
        canvas_set(c, t.x, t.y, spot);
    }
    static const point stars[] = {{64, 25}, {64, 103}, {25, 64}, {103, 64}};
    for (int i = 0; i < (int)COUNT_OF(stars); i++) {
        decoration_star(c, (shading){RAMP_BRASS, 11, 0.3f, 0}, stars[i], 8);
    }
    decoration_stud(c, (shading){RAMP_GRANITE, 6, 3, 0}, (point){64, 64}, 11);
    decoration_star(c, (shading){RAMP_BRASS, 10.5f, 5, 0}, (point){64, 64}, 10);
    light_bake(c, 0);
}

static void bricks(canvas *c, uint32_t seed) {
    stonework_bond(c, stonework_dressed(RAMP_GRANITE, 6.6f, 2), seed, (rect){0, 0, 16, 8}, 16, 1);
    stonework_bond(c, stonework_dressed(RAMP_GRANITE, 8, 6), seed, (rect){0, 56, 32, 16}, 1, 0);
    light_bake(c, 0);
}

// Each cell is a facet that leans its own way, broken into smaller ones.
static void rock(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = {t.at.x + 7 * noise_tiled(seed + 3, t.x, t.y, 16, 16),
                          t.at.y + 7 * noise_tiled(seed + 7, t.x, t.y, 16, 16)};
        const voronoi_cell large = voronoi_at(seed, 3, at, 0);
        const voronoi_cell small = voronoi_at(seed + 1, 8, at, 0);
        const float tone = 7.8f - 0.05f * (large.offset.x + large.offset.y) +
                           0.8f * noise_white(small.seed, 1, 0) + noise_tiled(seed, t.x, t.y, 4, 4);
        canvas_set(c, t.x, t.y,
                   (texel){RAMP_BASALT, tone,
                           0.45f * fminf(large.inset, 5) + 0.3f * fminf(small.inset, 1.5f)});
    }
    light_bake(c, 0);
}

static const image_def images[] = {
    {"ceiling_beams", beams, 128, 128, 1, WRAP_XY, 101},
    {"ceiling_vault", vault, 128, 128, 1, WRAP_XY, 102},
    {"ceiling_bricks", bricks, 128, 128, 1, WRAP_XY, 103},
    {"ceiling_rock", rock, 128, 128, 1, WRAP_XY, 104},
};

const collection citadel_ceilings = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

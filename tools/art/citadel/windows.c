// Windows, which are clear in places, and a wall of stained glass.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "tall_walls.h"
#include "trig.h"

#include <math.h>

static const texel clear = {RAMP_CLEAR, 0, 0};
static const texel lead = {RAMP_IRON, 1.5f, 0};

static void cut_opening(canvas *c, uint32_t seed, bay opening) {
    const stone_style dressed = stonework_dressed(RAMP_LIMESTONE, 10, 5);
    tall_wall_granite(c, seed);
    bay_fill(c, opening, clear);
    bay_surround(c, opening, dressed, seed, 8);
    stonework_bond(c, dressed, seed, (rect){16, (int)opening.foot, 32, 7}, 1, 0);
}

static void bars(canvas *c, uint32_t seed) {
    const bay opening = {{64, 62}, 50, 104, 0};
    cut_opening(c, seed, opening);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float across = (float)((t.x + 3) % 16 - 3) / 2 + 0.25f;
        const bool is_rail = t.y / 3 == 13 || t.y / 3 == 29;
        if (bay_inset(opening, t.x, t.y) > 0 && (is_rail || fabsf(across) < 1)) {
            const point tilt =
                is_rail ? (point){0, 0.6f * (float)(t.y % 3 - 1)} : (point){across, 0};
            canvas_set(c, t.x, t.y, shaded_shade((shading){RAMP_IRON, 7, 2, 0.5f}, tilt));
        }
    }
    light_bake(c, 0);
}

// Eight petals round a golden eye, in a ring of beads. `at` is 1 long at the rim.
static texel medallion(point at) {
    const float reach = shape_length(at);
    const float sector = 8 * trig_angle(at) + 0.5f;
    const float aside = fabsf(fractional_part(sector) - 0.5f) * reach * 0.785f;
    const float petal =
        reach < 0.56f ? 0.38f * reach - aside : 0.21f - shape_length((point){aside, reach - 0.56f});
    if (reach < 0.22f) {
        return reach < 0.18f ? (texel){RAMP_FIRE, 15 - 14 * reach, 0} : lead;
    }
    if (reach > 0.8f) {
        const bool is_bead = reach > 0.84f && reach < 0.96f && fractional_part(3 * sector) > 0.15f;
        return is_bead ? (texel){RAMP_BRASS, 12.5f, 0} : lead;
    }
    if (petal > 0.02f) {
        return (texel){(int)sector % 2 ? RAMP_CRIMSON : RAMP_FIRE, 9.4f + 14 * petal, 0};
    }
    return petal > -0.02f ? lead : (texel){RAMP_TEAL, 11, 0};
}

// Diamond panes round a medallion, in a ruby border. They tile downwards.
static texel glass(uint32_t seed, const texel_iterator *t, float inset, point center,
                   float radius) {
    const point at = shape_offset(center, t->x, t->y);
    const point pane = {at.x / 16 + t->at.y / 32 * 1.5f, at.x / 16 - t->at.y / 32 * 1.5f};
    const int column = (int)floorf(pane.x) + (int)floorf(pane.y);
    const int row = ((int)floorf(pane.x) - (int)floorf(pane.y) + 12) % 12;
    const float firing = noise_white(seed, column, row);
    texel result = {firing > 0.4f    ? RAMP_AETHER
                    : firing < -0.6f ? RAMP_VIOLET
                                     : RAMP_LAPIS,
                    9.8f + firing, 0};
    if (shape_length(at) < radius) {
        result = medallion((point){at.x / radius, at.y / radius});
    } else if (inset < 5) {
        result = inset > 4 || t->y % 16 == 0 ? lead : (texel){RAMP_CRIMSON, 10 + firing, 0};
    } else if (fractional_part(pane.x) < 0.1f || fractional_part(pane.y) < 0.1f) {
        result = lead;
    }
    result.tone += 1.2f * noise_tiled(seed, t->x, t->y, 8, 8);
    return result;
}

// The panes at eye level are clear.
static void stained(canvas *c, uint32_t seed) {
    const bay opening = {{64, 62}, 48, 108, 6};
    cut_opening(c, seed, opening);
    light_bake(c, 0);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = bay_inset(opening, t.x, t.y);
        const texel pane = glass(seed, &t, inset, (point){64, 36}, 22);
        const bool is_plain = pane.material == RAMP_LAPIS && t.y > 40;
        if (inset > 0) {
            canvas_set(c, t.x, t.y, is_plain ? clear : pane);
        }
    }
}

// It is meant to glow, so its mullions are painted dim.
static void glass_wall(canvas *c, uint32_t seed) {
    stonework_bond(c, stonework_dressed(RAMP_GRANITE, 5, 3), seed, (rect){32, 0, 64, 16}, 8, 0);
    light_bake(c, 0);
    FOR_EACH_TEXEL(t, ((rect){10, 0, 108, 128})) {
        const float inset = 52 - fabsf(t.at.x - 64);
        canvas_set(c, t.x, t.y, inset < 0 ? lead : glass(seed, &t, inset, (point){64, 64}, 42));
    }
}

static void balustrade(canvas *c, uint32_t seed) {
    const shading stone = {RAMP_LIMESTONE, 11, 2, 0};
    const stone_style rail = stonework_dressed(RAMP_LIMESTONE, 11, 4);
    for (int x = 8; x < 128; x += 16) {
        shaded_lathe(c, stone, (float)x,
                     POINTS({4.5f, 92}, {4.5f, 95}, {2, 97}, {2.6f, 103}, {5.4f, 112}, {4.6f, 116},
                            {2.2f, 118}, {4.5f, 120}, {4.5f, 123}));
    }
    stonework_bond(c, rail, seed, (rect){0, 86, 64, 7}, 1, 0);
    stonework_bond(c, rail, seed, (rect){32, 122, 64, 6}, 1, 0);
    light_bake(c, 0);
}

// A bay of a gallery: an open arch over a balustrade.
static void arcade(canvas *c, uint32_t seed) {
    const bay opening = {{64, 64}, 54, 128, 2};
    tall_wall_granite(c, seed);
    bay_fill(c, opening, clear);
    bay_surround(c, opening, stonework_dressed(RAMP_LIMESTONE, 10.5f, 5), seed, 10);
    balustrade(c, seed);
}

static const image_def images[] = {
    {"window_bars", bars, 128, 128, 1, WRAP_XY, TALL_WALL_GRANITE_SEED},
    {"window_stained", stained, 128, 128, 1, WRAP_XY, TALL_WALL_GRANITE_SEED},
    {"window_arcade", arcade, 128, 128, 1, WRAP_XY, TALL_WALL_GRANITE_SEED},
    {"window_balustrade", balustrade, 128, 128, 1, WRAP_XY, 151},
    {"wall_glass", glass_wall, 128, 128, 1, WRAP_XY, 152},
};

const collection citadel_windows = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

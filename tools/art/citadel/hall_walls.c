// The walls of the halls: grey granite, banners and a window of stained glass.
#include "banner.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"
#include "weathering.h"

#include <math.h>

static const point rose = {64, 47};
static const texel lead = {RAMP_IRON, 1.5f, 0};

static void lay_granite(canvas *c, uint32_t seed) {
    const stone_style granite = {RAMP_GRANITE, RAMP_GRANITE,  9.4f,         .variety = 0.9f,
                                 .height = 3,  .bevel = 1.4f, .wear = 1.8f, .grain = 1};
    stonework_bond(c, granite, seed, (rect){0, 12, 32, 16}, 6, 6);
    stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 8, 4.5f), seed, (rect){0, 5, 8, 8}, 1, 0);
    stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 9.6f, 6), seed, (rect){16, 0, 32, 6}, 1, 0);
    stonework_bond(c, stonework_dressed(RAMP_GRANITE, 8, 4.5f), seed, (rect){8, 112, 64, 16}, 1, 0);
    stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 9.8f, 6), seed, (rect){16, 107, 32, 6}, 1,
                   0);
    weather_streaks(c, seed, 13);
}

static void granite(canvas *c, uint32_t seed) {
    lay_granite(c, seed);
    light_bake(c, 0);
}

static void granite_cracked(canvas *c, uint32_t seed) {
    lay_granite(c, seed);
    stonework_crack(c, seed);
    light_bake(c, 0);
}

static void banner(canvas *c, uint32_t seed) {
    lay_granite(c, seed);
    banner_hang(c, RAMP_CRIMSON);
    light_bake(c, 0);
}

// Twelve petals round a golden eye, in a ring of beads.
static texel rose_glass(int x, int y) {
    const point at = shape_offset(rose, x, y);
    const float reach = shape_length(at);
    const float sector = 12 * trig_angle(at) + 0.5f;
    const float aside = fabsf(fractional_part(sector) - 0.5f) * reach * 0.52f;
    const float petal =
        reach < 16 ? 0.26f * reach - aside : 4.3f - shape_length((point){aside, reach - 16});
    if (reach < 6) {
        return reach < 5 ? (texel){RAMP_FIRE, 15 - 0.6f * reach, 0} : lead;
    }
    if (reach > 22) {
        return reach > 23 && aside > 0.6f ? (texel){RAMP_BRASS, 12.5f, 0} : lead;
    }
    if (petal > 0.6f) {
        return (texel){(int)sector % 2 ? RAMP_CRIMSON : RAMP_FIRE, 9.4f + 0.7f * petal, 0};
    }
    return petal > -0.6f ? lead : (texel){RAMP_LAPIS, 10.5f, 0};
}

// Diamond panes, in a ruby border.
static texel lancet_glass(uint32_t seed, float inset, point at) {
    const point pane = {at.x / 8 + at.y / 12, at.x / 8 - at.y / 12};
    const float firing = noise_white(seed, (int)floorf(pane.x), (int)floorf(pane.y));
    if (inset < 2) {
        return (texel){RAMP_CRIMSON, 10.5f + 1.5f * firing, 0};
    }
    if (inset < 3 || fractional_part(pane.x) < 0.14f || fractional_part(pane.y) < 0.14f) {
        return lead;
    }
    return (texel){firing > 0.3f ? RAMP_AETHER : RAMP_LAPIS, 10.6f + 1.3f * firing, 0};
}

static void glaze(canvas *c, uint32_t seed, bay frame) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const int column = t.x < 53 ? -1 : t.x >= 75;
        const bay lancet = {{64 + 22 * (float)column, column ? 79 : 87}, 9, 108, 7};
        const float inset = bay_inset(lancet, t.x, t.y);
        const float from_rose = -shape_disc(rose, 25.5f, t.x, t.y);
        texel glass;
        if (from_rose < 0) {
            glass = rose_glass(t.x, t.y);
        } else if (inset > 0) {
            glass = lancet_glass(seed, inset, (point){t.at.x - lancet.center.x, t.at.y});
        } else if (fminf(fminf(from_rose, -inset), bay_inset(frame, t.x, t.y)) > 2) {
            glass = (texel){RAMP_VIOLET, 10.5f, 0};
        } else {
            continue;
        }
        glass.tone += 1.2f * noise_tiled(seed, t.x, t.y, 8, 8);
        canvas_set(c, t.x, t.y, glass);
    }
}

// The game leaves a glowing wall unlit, so the stone round the glass is painted already dim.
static void window(canvas *c, uint32_t seed) {
    const bay frame = {{64, 56}, 34, 109, 10};
    lay_granite(c, seed);
    bay_fill(c, frame, (texel){RAMP_GRANITE, 4, 3});
    bay_surround(c, frame, stonework_dressed(RAMP_LIMESTONE, 9, 6.5f), seed, 8);
    light_bake(c, -3);
    light_glow(c, (point){64, 66}, 84, 5);
    glaze(c, seed, frame);
}

static const image_def images[] = {
    {"wall_granite", granite, 128, 128, 1, WRAP_X, 21},
    {"wall_granite_cracked", granite_cracked, 128, 128, 1, WRAP_X, 21},
    {"wall_banner", banner, 128, 128, 1, WRAP_X, 21},
    {"wall_window", window, 128, 128, 1, WRAP_X, 21},
};

const collection citadel_hall = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

// The floors that move: water, lava, and the runes of an exit.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "paving.h"
#include "stonework.h"
#include "trig.h"
#include "voronoi.h"

#include <math.h>

enum { KERB = 12, RUNES = 12 };

// Bends straight borders, in a way that still tiles.
static point warped(uint32_t seed, const texel_iterator *t, float reach) {
    return (point){t->at.x + reach * noise_tiled(seed + 1, t->x, t->y, 32, 32),
                   t->at.y + reach * noise_tiled(seed + 5, t->x, t->y, 32, 32)};
}

static texel ripples(uint32_t seed, float phase, const texel_iterator *t) {
    point at = warped(seed, t, 9);
    at.x += 1.5f * trig_sine(t->at.y / 32 + phase);
    const voronoi_cell wave = voronoi_at(seed, 4, at, phase);
    const float crest =
        fmaxf(1 - wave.inset / 1.5f, 0) * (0.6f + noise_tiled(seed + 9, t->x, t->y, 32, 32));
    return (texel){RAMP_WATER, 9.4f - 1.9f * fminf(wave.inset / 8, 1) + 3.6f * crest, 0};
}

static void water(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        canvas_set(c, t.x, t.y, ripples(seed, canvas_phase(c), &t));
    }
}

// A round leaf with a notch in it, which the ripples rock.
static void lily_pad(canvas *c, point home, float radius, float notch) {
    const point center = trig_circle_point(home, 0.7f, canvas_phase(c) + notch);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_disc(center, radius, t.x, t.y);
        const float turn = fractional_part(trig_angle(shape_offset(center, t.x, t.y)) - notch);
        if (inset > 0 && turn > 0.09f) {
            const float vein = fractional_part(9 * turn) < 0.25f ? 1.2f : 0;
            canvas_set(c, t.x, t.y, (texel){RAMP_IVY, 9.4f + vein, 1});
        }
    }
}

// Water between two kerbs, running north and south.
static void canal(canvas *c, uint32_t seed) {
    const stone_style kerb = stonework_dressed(RAMP_LIMESTONE, 11, 5);
    water(c, seed);
    lily_pad(c, (point){33, 40}, 10, 0.2f);
    lily_pad(c, (point){47, 57}, 6, 0.7f);
    lily_pad(c, (point){96, 100}, 8, 0.55f);
    decoration_star(c, (shading){RAMP_CRIMSON, 14.4f, 2, 0}, (point){31, 39}, 7);
    decoration_stud(c, (shading){RAMP_BRASS, 13, 2.5f, 0}, (point){31, 39}, 1.8f);
    canvas_fill(c, (rect){-KERB - 3, 0, 2 * KERB + 6, 128}, (texel){RAMP_TEAL, 4, 2});
    canvas_fill(c, (rect){-KERB, 0, 2 * KERB, 128}, (texel){RAMP_LIMESTONE, 7, 4});
    for (int i = 0; i < 8; i++) {
        masonry_block(c, &kerb, noise_hash(seed, i, 0),
                      (rect){i % 2 ? -KERB : 0, i / 2 * 32, KERB + 1, 32});
    }
    light_bake(c, 0);
}

static void lava(canvas *c, uint32_t seed) {
    const float phase = canvas_phase(c);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const voronoi_cell raft = voronoi_at(seed, 4, warped(seed, &t, 8), 0);
        const float swell = trig_sine(phase + 1.2f * noise_tiled(seed + 20, t.x, t.y, 64, 64));
        const float shore =
            raft.inset - 1.6f - 4.5f * noise_tiled(seed + 30, t.x, t.y, 32, 32) - 0.5f * swell;
        const float grit = noise_tiled(seed, t.x, t.y, 8, 8);
        texel spot = {RAMP_FIRE, fminf(7.6f - 1.2f * shore, 11) + 1.1f * swell + 1.5f * grit, 0};
        if (shore > 2.6f) {
            spot =
                (texel){RAMP_BASALT, 4.6f - 0.09f * (raft.offset.x + raft.offset.y) + 4 * grit, 0};
        } else if (shore > 1) {
            spot.tone = 3.4f + 2 * grit + 0.5f * swell;
        }
        canvas_set(c, t.x, t.y, spot);
    }
}

// A vertical stroke with two random branches.
static void rune(canvas *c, uint32_t seed, point center, float turns, float tone) {
    const texel light = {RAMP_AETHER, tone, 0};
    decoration_line(c, light, trig_circle_point(center, 43, turns),
                    trig_circle_point(center, 53, turns), 1.6f);
    for (int twig = 0; twig < 2; twig++) {
        const point root = trig_circle_point(center, 48 + 5 * noise_white(seed, twig, 0), turns);
        const float aside = twig && seed % 2 ? -0.018f : 0.018f;
        decoration_line(
            c, light, root,
            trig_circle_point(center, 48 + 5 * noise_white(seed, twig, 1), turns + aside), 1.4f);
    }
}

static void runes(canvas *c, uint32_t seed) {
    const point center = {64, 64};
    const float phase = canvas_phase(c);
    const texel line = {RAMP_AETHER, 11.5f + 1.5f * trig_sine(phase), 0};
    paving_flags(c, seed, RAMP_SLATE, 7.5f);
    light_bake(c, 0);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_disc(center, 62, t.x, t.y);
        if (inset > 0) {
            const float pulse = 0.9f * trig_sine(inset / 30 + phase);
            canvas_set(
                c, t.x, t.y,
                (texel){RAMP_AETHER, 0.5f * canvas_get(c, t.x, t.y).tone + inset / 20 + pulse, 0});
        }
    }
    decoration_circle(c, line, center, 58, 2.4f);
    decoration_circle(c, line, center, 38, 1.6f);
    for (int i = 0; i < RUNES; i++) {
        const float turns = (float)i / RUNES;
        rune(c, noise_hash(seed, i, 0), center, turns, 12 + 3 * trig_sine(2 * turns - phase));
    }
    for (int i = 0; i < 8; i++) {
        decoration_line(c, line, trig_circle_point(center, 38, (float)i / 8),
                        trig_circle_point(center, 38, (float)(i + 3) / 8), 1.4f);
    }
    decoration_star(c, (shading){RAMP_AETHER, 14, 0, 0}, center, 12);
}

static const image_def images[] = {
    {"floor_water", water, 128, 128, 8, WRAP_XY, 91},
    {"floor_canal", canal, 128, 128, 8, WRAP_XY, 91},
    {"floor_lava", lava, 128, 128, 8, WRAP_XY, 92},
    {"floor_runes", runes, 128, 128, 8, WRAP_XY, 93},
};

const collection citadel_flows = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

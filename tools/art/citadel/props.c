// Scenery sprites: a barrel, an urn, bones, an anvil and an armillary sphere.
#include "decorations.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

static void barrel(canvas *c, uint32_t seed) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float down = (t.at.y - 28) / 28;
        const float across = (t.at.x - 24) / (22 - 5 * down * down);
        const float stave = across * (2.6f + 0.9f * across * across) + 0.5f;
        const point tilt = {0.95f * across, 0.3f * down};
        const bool hoop = fabsf(fabsf(down) - 0.36f) < 0.07f || fabsf(fabsf(down) - 0.82f) < 0.07f;
        const float grain =
            noise_white(seed, (int)floorf(stave), 0) + 1.6f * noise_tiled(seed, t.x, t.y, 2, 16);
        const shading wood = {RAMP_OAK, fractional_part(stave) < 0.16f ? 5.6f : 9 + 0.7f * grain, 0,
                              0};
        const shading iron = {RAMP_IRON, fractional_part(stave - 0.4f) < 0.2f ? 8.5f : 6.6f, 0.8f,
                              0.6f};
        if (fabsf(across) < 1) {
            canvas_set(c, t.x, t.y, shaded_shade(hoop ? iron : wood, tilt));
        }
    }
    decoration_stud(c, (shading){RAMP_OAK, 11, 1, 0}, (point){24, 28}, 2.6f);
    light_bake(c, 0);
    light_outline(c);
}

// A water jar, with a band of glaze round its belly.
static void urn(canvas *c, uint32_t seed) {
    const shading clay = {RAMP_TERRACOTTA, 9.4f, 0, 0.4f};
    shaded_hoop(c, clay, (point){12, 14}, (point){6, 8}, 1.7f);
    shaded_hoop(c, clay, (point){32, 14}, (point){6, 8}, 1.7f);
    shaded_lathe(c, clay, 22,
                 POINTS({9, 2}, {6, 6}, {6, 12}, {9, 16}, {14, 20}, {17, 24}, {18, 29}, {17, 35},
                        {14, 42}, {10, 48}, {7, 52}, {10, 56}));
    shaded_limb(c, clay, (point){13, 2}, 1.9f, (point){31, 2}, 1.9f);
    FOR_EACH_TEXEL(t, ((rect){0, 24, c->width, 12})) {
        texel spot = canvas_get(c, t.x, t.y);
        const float across = (t.at.x - 22) / 18;
        const float lozenge =
            8 * fabsf(fractional_part(across * (1.8f + 0.6f * across * across) + 0.5f) - 0.5f) +
            fabsf(t.at.y - 30);
        if (spot.material != RAMP_CLEAR) {
            spot.material = lozenge < 3.2f || fabsf(t.at.y - 30) > 5 ? RAMP_LIMESTONE : RAMP_TEAL;
            spot.tone +=
                (spot.material == RAMP_TEAL ? -1.5f : 2) + noise_smooth(seed, t.x, t.y, 4, 4);
            canvas_set(c, t.x, t.y, spot);
        }
    }
    light_outline(c);
}

static void bones(canvas *c, uint32_t seed) {
    const shading old = {RAMP_BONE, 9, 0, 0};
    const shading pale = {RAMP_BONE, 11.5f, 2, 0};
    for (int i = 0; i < 5; i++) {
        const float x = 33 + 4.6f * (float)i;
        const float top = 8 + 1.8f * (float)i + noise_white(seed, i, 0);
        shaded_rod(c, (shading){RAMP_BONE, 11, 1, 0},
                   POINTS({x + 1, 24}, {x + 3, top + 7}, {x + 1.5f, top + 2}, {x - 2, top}), 1.6f,
                   1.1f);
        decoration_stud(c, old, (point){x + 1, 25}, 2.6f);
    }
    decoration_bone(c, old, (point){4, 24}, (point){28, 19});
    decoration_bone(c, pale, (point){36, 25}, (point){60, 22});
    decoration_skull(c, pale, (point){19, 16}, 8.5f);
    light_outline(c);
}

static void anvil(canvas *c, uint32_t seed) {
    const shading steel = {RAMP_IRON, 7.6f, 3, 0.4f};
    shaded_lathe(c, (shading){RAMP_OAK, 7.5f, 0, 0}, 36, POINTS({18, 35}, {18, 50}, {21, 56}));
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        canvas_adjust(c, t.x, t.y, 3 * noise_tiled(seed, t.x, t.y, 2, 16), 0);
    }
    shaded_lathe(c, (shading){RAMP_IRON, 6, 1, 0.6f}, 36, POINTS({19, 42}, {19, 46}));
    shaded_plate(c, (shading){RAMP_IRON, 6.2f, 2, 0.3f},
                 POINTS({24, 18}, {50, 18}, {43, 24}, {44, 29}, {52, 33}, {52, 36}, {20, 36},
                        {20, 33}, {29, 29}, {30, 24}),
                 3);
    shaded_limb(c, steel, (point){2, 12}, 0.9f, (point){22, 15}, 4.6f);
    shaded_plate(c, steel, POINTS({21, 10}, {63, 10}, {63, 14}, {52, 20}, {21, 20}), 2);
    shaded_limb(c, (shading){RAMP_OAK, 10, 4, 0}, (point){48, 5}, 1.3f, (point){61, 8.5f}, 1.5f);
    shaded_plate(c, (shading){RAMP_IRON, 9, 4, 0.5f}, POINTS({43, 0}, {49, 1}, {48, 10}, {42, 10}),
                 1.5f);
    light_bake(c, 0);
    light_outline(c);
    shaded_limb(c, (shading){RAMP_FIRE, 11, 0, 0}, (point){24, 8.5f}, 1.8f, (point){36, 8.5f},
                1.8f);
}

// An armillary sphere: brass rings round a small blue world.
static void armillary(canvas *c, uint32_t seed) {
    const shading brass = {RAMP_BRASS, 9.6f, 0, 0.7f};
    const point center = {32, 32};
    shaded_lathe(
        c, (shading){RAMP_MARBLE, 10, 0, 0.2f}, 32,
        POINTS({12, 66}, {12, 69}, {6, 73}, {5, 78}, {8, 85}, {6, 89}, {15, 92}, {15, 96}));
    shaded_lathe(c, brass, 32, POINTS({2, 57}, {3, 62}, {8, 66}));
    shaded_limb(c, brass, trig_circle_point(center, 31, 0.07f), 1.2f,
                trig_circle_point(center, 31, 0.57f), 1.2f);
    shaded_ball(c, (shading){RAMP_LAPIS, 8, 0, 0.8f}, center, (point){8, 8});
    shaded_hoop(c, (shading){RAMP_BRONZE, 8.5f, 0, 0.5f}, center, (point){13, 25}, 1.2f);
    for (int ring = 0; ring < 2; ring++) {
        point path[25];
        for (int i = 0; i < (int)COUNT_OF(path); i++) {
            const point at = trig_circle_point((point){0, 0}, 1, (float)i / 24);
            path[i] = (point){center.x + 24 * at.x, center.y + 9 * at.y + (ring ? 9 : -6) * at.x};
        }
        shaded_rod(c, brass, path, COUNT_OF(path), 1.3f, 1.3f);
        decoration_stud(c, (shading){ring ? RAMP_CRIMSON : RAMP_MARBLE, 10, 0, 0.8f},
                        path[noise_hash(seed, ring, 0) % 24], 3);
    }
    shaded_hoop(c, brass, center, (point){26, 26}, 1.9f);
}

static const image_def images[] = {
    {"sprite_barrel", barrel, 48, 56, 1, WRAP_NONE, 161},
    {"sprite_urn", urn, 44, 56, 1, WRAP_NONE, 162},
    {"sprite_bones", bones, 64, 28, 1, WRAP_NONE, 163},
    {"sprite_anvil", anvil, 64, 56, 1, WRAP_NONE, 164},
    {"sprite_armillary", armillary, 64, 96, 1, WRAP_NONE, 165},
};

const collection citadel_props = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

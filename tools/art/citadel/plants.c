// Trees and bushes: heaps of rounded clumps, each a heap of leaves.
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "shaded_shapes.h"
#include "trig.h"

#include <math.h>

static const shading bark = {RAMP_OAK, 6, 0, 0};

// Every leaf is one flat tone, taken from where it grows on the clump.
static void clump(canvas *c, uint32_t seed, shading green, point center, point radii, point leaf) {
    shaded_ball(c, (shading){green.material, green.tone - 2.5f, 0, 0}, center,
                (point){0.9f * radii.x, 0.9f * radii.y});
    for (int i = 0; i < (int)(1.5f * radii.x * radii.y / (leaf.x * leaf.y)); i++) {
        const point tilt = trig_circle_point((point){0, 0}, sqrtf(fabsf(noise_white(seed, i, 0))),
                                             noise_white(seed, i, 1));
        const point at = {center.x + tilt.x * radii.x, center.y + tilt.y * radii.y};
        const float tone = shaded_shade(green, tilt).tone + 0.9f * noise_white(seed, i, 2);
        const point tip = {at.x + leaf.x * (tilt.x + 0.6f * noise_white(seed, i, 3)),
                           at.y - 1.4f * leaf.y};
        shaded_plate(
            c, (shading){green.material, tone, 0, 0},
            POINTS(tip, {at.x + leaf.x, at.y}, {at.x, at.y + leaf.y}, {at.x - leaf.x, at.y}), 0);
    }
}

static void cypress(canvas *c, uint32_t seed) {
    shaded_lathe(c, bark, 32, POINTS({3.5f, 190}, {4, 217}, {8, 224}));
    for (int i = 0; i < 120; i++) {
        // From the top down, so that each spray stands before the foot of the one above.
        const float down = (float)i / 120;
        const float girth = 58 * down * sqrtf(1.02f - down) * (1.25f - 0.45f * down);
        const float across = 2 * fractional_part(0.618f * (float)i) - 1;
        const float tone = shaded_shade((shading){RAMP_CYPRESS, 10.2f, 0, 0},
                                        (point){0.85f * across, 0.5f * down - 0.3f})
                               .tone;
        const point center = {32 + across * girth * 0.85f,
                              15 + 180 * down + 5 * noise_white(seed, i, 0)};
        clump(c, noise_hash(seed, i, 1), (shading){RAMP_CYPRESS, tone, 0, 0}, center,
              (point){2 + 0.24f * girth, 12}, (point){1.3f, 2.6f});
    }
    light_outline(c);
}

static void crown(canvas *c, uint32_t seed, shading green, point center, point radii, int clumps) {
    for (int i = clumps - 1; i >= 0; i--) {
        // A sunflower's spiral, from the rim inwards.
        const point tilt =
            trig_circle_point((point){0, 0}, sqrtf((float)i / (float)clumps), 0.382f * (float)i);
        const float size = 10 + 2 * noise_white(seed, i, 0);
        shading own = green;
        own.tone = shaded_shade(green, (point){0.7f * tilt.x, 0.7f * tilt.y}).tone;
        clump(c, noise_hash(seed, i, 1), own,
              (point){center.x + tilt.x * radii.x, center.y + tilt.y * radii.y},
              (point){size, 0.8f * size}, (point){1.9f, 1.6f});
    }
}

static void fruit(canvas *c, uint32_t seed, shading skin, point center, point radii, int count) {
    for (int i = 0; i < count; i++) {
        const point at = trig_circle_point((point){0, 0}, sqrtf(((float)i + 0.5f) / (float)count),
                                           0.382f * (float)i + 0.08f * noise_white(seed, i, 0));
        shaded_ball(c, skin, (point){center.x + at.x * radii.x, center.y + at.y * radii.y},
                    (point){2.1f, 2.1f});
    }
}

static void orange_tree(canvas *c, uint32_t seed) {
    shaded_rod(c, bark, POINTS({66, 112}, {78, 96}, {86, 76}), 3.5f, 2);
    shaded_rod(c, bark, POINTS({62, 104}, {48, 92}, {40, 74}), 3, 2);
    shaded_rod(c, bark, POINTS({55, 160}, {62, 150}), 2, 4);
    shaded_rod(c, bark, POINTS({73, 160}, {66, 150}), 2, 4);
    shaded_rod(c, bark, POINTS({64, 158}, {62, 138}, {66, 118}, {62, 100}, {63, 76}), 6, 3);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        canvas_adjust(c, t.x, t.y, 2.4f * noise_ragged(seed, t.x, t.y, 4, 16), 0);
    }
    crown(c, seed, (shading){RAMP_IVY, 9, 0, 0}, (point){64, 52}, (point){49, 39}, 60);
    fruit(c, seed, (shading){RAMP_FIRE, 9.4f, 0, 0.3f}, (point){64, 55}, (point){48, 36}, 22);
    light_outline(c);
}

static void bush(canvas *c, uint32_t seed) {
    crown(c, seed, (shading){RAMP_IVY, 8.6f, 0, 0}, (point){36, 29}, (point){22, 15}, 26);
    fruit(c, seed, (shading){RAMP_CRIMSON, 11, 0, 0.3f}, (point){36, 26}, (point){24, 14}, 13);
    light_outline(c);
}

static const image_def images[] = {
    {"sprite_cypress", cypress, 64, 224, 1, WRAP_NONE, 141},
    {"sprite_tree", orange_tree, 128, 160, 1, WRAP_NONE, 142},
    {"sprite_bush", bush, 72, 48, 1, WRAP_NONE, 143},
};

const collection citadel_plants = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};

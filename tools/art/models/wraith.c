// The wraith: a dead monk in a tattered shroud, with long claws and a string of beads. It floats.
#include "flame.h"
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "noise.h"
#include "trig.h"

#define SHROUD ((surface){RAMP_MARBLE, 11, 0, 1})
#define LINING ((surface){RAMP_VIOLET, 6.5f, 0, 1})

// Texels to a unit. It shows itself only at arm's length.
#define DETAIL 1.5f

enum { TATTERS = 13, BEADS = 13 };

typedef struct {
    float height, lean, roll;
    vec3 hand;      ///< From the chest. The other mirrors it.
    float claw;     ///< Degrees that the fingers are raised from hanging down.
    float gape;     ///< How far the jaw has dropped.
    float collapse; ///< From 0 to 1, as the shroud empties and falls.
} haunt;

static void head(const rasterizer *s, transform j, const haunt *h) {
    mesh_ball(s, SHROUD, j, VEC3(0, 1, -3), VEC3(11.5f, 13, 9));
    mesh_horn(s, SHROUD, j, VEC3(0, 6, -2), VEC3(0, 17, -4), VEC3(5, 19, -12), 8, 1);
    mesh_ball(s, HOLLOW, j, VEC3(0, -1, 3), VEC3(9, 11.5f, 4.6f));
    mesh_ball(s, BONE, j, VEC3(0, 2, 6), VEC3(5.8f, 5.6f, 4));
    mesh_ball(s, BONE, j, VEC3(0, -3, 7), VEC3(3.6f, 2.6f, 3));
    mesh_ball(s, HOLLOW, j, VEC3(0, -1.4f, 10), VEC3(0.9f, 1.3f, 0.6f));
    mesh_horn(s, BONE, j, VEC3(-3.4f, -5, 7), VEC3(0, -11 - 2 * h->gape, 9), VEC3(3.4f, -5, 7),
              0.9f, 0.9f);
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(j, (float)i, 1, 1);
        mesh_horn(s, SHROUD, half, VEC3(0, 11, 9), VEC3(17, 2, 8), VEC3(4, -14, 7), 2.2f, 1.8f);
        mesh_limb(s, HOLLOW, half, VEC3(2.3f, 1.2f, 8.6f), VEC3(3.4f, 2.2f, 8), 1.9f, 1.9f);
        mesh_limb(s, BONE, half, VEC3(1.2f, -4.5f, 9.4f), VEC3(1.2f, -6.8f, 9.4f), 0.8f, 0.4f);
        if (h->collapse < 0.5f) {
            mesh_ball(s, h->gape > 1 ? EMBER : SPIRIT, half, VEC3(2.8f, 1.6f, 10.6f),
                      VEC3(1.2f, 1.2f, 0.8f));
        }
    }
}

static void arm(const rasterizer *s, transform chest, const haunt *h, float phase) {
    const vec3 shoulder = {11, 4, 0};
    const vec3 elbow = vec_add(vec_lerp(shoulder, h->hand, 0.5f), VEC3(6, -6, -2), 1);
    const vec3 cuff = vec_lerp(elbow, h->hand, 0.55f);
    mesh_horn(s, SHROUD, chest, shoulder, elbow, cuff, 4.4f, 4.8f);
    for (int i = 0; i < 4; i++) {
        const vec3 root = vec_lerp(vec_lerp(shoulder, elbow, 0.6f), cuff, (float)i / 3);
        const float sway = 3 * trig_sine(phase + 0.3f * (float)i);
        mesh_horn(s, i % 2 ? LINING : SHROUD, chest, root, vec_add(root, VEC3(-sway, -10, -2), 1),
                  vec_add(root, VEC3(sway, -17 - 2 * (float)i, -4), 1), 3.4f, 0.4f);
    }
    mesh_limb(s, BONE, chest, cuff, h->hand, 1.8f, 1.4f);
    const transform palm =
        transform_turn(transform_move(chest, h->hand.x, h->hand.y, h->hand.z), 0, 0, h->claw);
    mesh_ball(s, BONE, palm, VEC3(0, -1, 1), VEC3(3, 3.2f, 1.8f));
    for (int i = 0; i < 4; i++) {
        const float x = 1.5f * (float)i - 2.25f;
        mesh_horn(s, BONE, palm, VEC3(x, -2, 1), VEC3(3 * x, -8, 4), VEC3(2.6f * x, -16, 6), 1,
                  0.3f);
    }
}

static void shroud(const rasterizer *s, transform chest, float phase) {
    const transform flat = transform_scale(chest, 1, 1, 0.7f);
    const sweep pleats = {.folds = 9, .depth = 0.1f, .phase = 0.1f * trig_sine(phase)};
    mesh_sweep(s, LINING, flat, pleats, POINTS({10, -36}, {9, -18}, {11, 0}, {5, 9}));
    mesh_sweep(s, SHROUD, flat, (sweep){.gap = 26, .folds = 9, .depth = 0.1f},
               POINTS({14, -34}, {12, -18}, {15, -2}, {14, 6}, {6, 11}));
    for (int i = 0; i < TATTERS; i++) {
        const float turns = (float)i / TATTERS;
        const point at = trig_circle_point((point){0, 0}, 10.5f, turns);
        const float sway = 5 * trig_sine(phase + 2 * turns);
        const float foot = -56 + 7 * trig_sine(5 * turns);
        mesh_horn(s, i % 3 == 1 ? LINING : SHROUD, flat, VEC3(at.x, -29, at.y),
                  VEC3(1.6f * at.x - sway, -44, at.y), VEC3(at.x + sway, foot, at.y), 3.8f, 0.3f);
    }
    for (int i = 0; i < 4; i++) {
        const float y = -3 - 4 * (float)i;
        mesh_horn(s, BONE, chest, VEC3(-5, y - 2, 8), VEC3(0, y + 2, 11), VEC3(5, y - 2, 8), 0.8f,
                  0.8f);
    }
    for (int i = 0; i < BEADS; i++) {
        const float aside = 2 * (float)i / (BEADS - 1) - 1;
        mesh_ball(s, i == BEADS / 2 ? SPIRIT : GOLD, chest,
                  VEC3(10 * aside, -22 + 24 * aside * aside, 12.5f), VEC3(1.7f, 1.7f, 1.7f));
    }
}

static void paint(canvas *c, haunt h, float flash) {
    rasterizer s = raster_for_sprite(c, DETAIL, 5);
    s.exposure = flash;
    const float phase = canvas_phase(c);
    const transform upright =
        transform_turn(transform_move(TRANSFORM_IDENTITY, 0, h.height, 0), 0, h.lean, h.roll);
    const transform chest =
        transform_scale(upright, 1 + 0.6f * h.collapse, 1 - 0.9f * h.collapse, 1);
    shroud(&s, chest, phase);
    head(&s,
         transform_turn(transform_move(upright, 0, 18 - 12 * h.collapse, 6 + 8 * h.collapse), 0,
                        -h.lean - 25 * h.collapse, 40 * h.collapse),
         &h);
    for (int i = -1; i <= 1; i += 2) {
        arm(&s, transform_scale(chest, (float)i, 1, 1), &h, phase + 0.25f * (float)i);
    }
    raster_finish(&s);
}

static void walk(canvas *c, uint32_t seed) {
    (void)seed;
    const float bob = trig_sine(canvas_phase(c));
    const float sway = trig_sine(canvas_phase(c) + 0.25f);
    paint(c, (haunt){66 + 2 * bob, 8, 2 * sway, {27, -3 - 2 * bob, 18}, 8, 0, 0}, 0);
}

static void attack(canvas *c, uint32_t seed) {
    static const haunt poses[ATTACK_FRAMES] = {
        {68, 0, 0, {35, 10, 12}, 120, 1.5f, 0},
        {70, -8, 0, {29, 25, 6}, 165, 3, 0},
        {63, 22, 0, {13, -2, 30}, -35, 4, 0},
    };
    (void)seed;
    paint(c, poses[c->frame], 0);
    if (c->frame == ATTACK_FRAMES - 1) {
        effect_slash(c, RAMP_AETHER, (point){88, 80}, 70, 0.4f, 0.06f);
        effect_slash(c, RAMP_AETHER, (point){88, 80}, 70, 0.6f, 0.94f);
    }
}

static void pain(canvas *c, uint32_t seed) {
    (void)seed;
    paint(c, (haunt){68, -16, 11, {34, 12, 6}, 100, 3, 0}, PAIN_FLASH);
}

// What filled the shroud burns off upwards.
static void death(canvas *c, uint32_t seed) {
    static const float collapse[DEATH_FRAMES] = {0, 0.25f, 0.55f, 0.82f, 1};
    static const float blaze[DEATH_FRAMES] = {0, 60, 84, 50, 0};
    const float fall = collapse[c->frame];
    paint(c, (haunt){68 - 61 * fall, -10 * (1 - fall), 0, {30 - 8 * fall, 24, 8}, 150, 4, fall},
          c->frame == 0 ? PAIN_FLASH : 0);
    if (c->frame < DEATH_FRAMES - 1) {
        effect_sparks(c, seed, RAMP_AETHER, (point){88, 76}, 74, 0.5f + 0.6f * fall);
    }
    for (int i = -1; i <= 1 && blaze[c->frame] > 0; i++) {
        const point foot = {88 + 20 * (float)i, 80 + 66 * fall};
        const float height = blaze[c->frame] * (i == 0 ? 1 : 0.6f);
        flame_paint(c, noise_hash(seed, i, 0), (flame){RAMP_AETHER, foot, 3 + height / 8, height});
    }
}

static const image_def images[] = {ENEMY_IMAGES("wraith", 176, 176, ATTACK_FRAMES, 461)};

const collection aerie_wraith = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};

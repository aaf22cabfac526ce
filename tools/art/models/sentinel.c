// The sentinel: an empty suit of armour, with a sword, a shield and a cold light behind its visor.
#include "models/armour.h"
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "models/weapons.h"

#define LIVERY ((surface){RAMP_TEAL, 9, 0, 0.8f})

static void helm(const rasterizer *s, transform head, bool haunted) {
    mesh_sweep(s, STEEL, head, (sweep){.folds = 2, .depth = 0.06f, .phase = 0.25f},
               POINTS({8.6f, -1}, {7.6f, 4}, {8, 12}, {6.6f, 16}, {3.5f, 19}, {0, 20}));
    const transform face = transform_turn(head, 180, 0, 0);
    mesh_sweep(s, HOLLOW, face, (sweep){.gap = 118}, POINTS({8.7f, 7}, {8.7f, 11}));
    mesh_box(s, HOLLOW, head, VEC3(0, 4, 8.4f), VEC3(1.2f, 4.5f, 0.8f));
    mesh_hoop(s, GOLD, head, 12.2f, 8, 1);
    mesh_limb(s, GOLD, head, VEC3(0, 11, 9), VEC3(0, 19, 4), 1.1f, 1.1f);
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(head, (float)i, 1, 1);
        mesh_horn(s, BONE, half, VEC3(7, 13, 0), VEC3(17, 14, 1), VEC3(14, 25, 3), 2.7f, 0.5f);
        if (haunted) {
            mesh_limb(s, SPIRIT, half, VEC3(2.6f, 8.8f, 8.6f), VEC3(5, 9.4f, 7.4f), 1.2f, 1);
        }
    }
}

static void shield(const rasterizer *s, transform j) {
    static const point kite[] = {{0, 15},  {11, 12},  {11, 0},  {7, -11},
                                 {0, -20}, {-7, -11}, {-11, 0}, {-11, 12}};
    mesh_slab(s, GOLD, j, 1.6f, kite, COUNT_OF(kite));
    mesh_slab(s, LIVERY, transform_scale(transform_move(j, 0, 0, 1.2f), 0.8f, 0.86f, 1), 1, kite,
              COUNT_OF(kite));
    mesh_sweep(s, GOLD, transform_turn(transform_move(j, 0, 1, 2), 0, 90, 0),
               (sweep){.folds = 8, .depth = 0.3f, .phase = 0.25f}, POINTS({5.5f, 0.4f}, {0, 2}));
    mesh_ball(s, STEEL, j, VEC3(0, 1, 3), VEC3(2.6f, 2.6f, 2.6f));
}

static rasterizer paint(canvas *c, pose p, float flash) {
    rasterizer s = raster_for_sprite(c, 0.92f, 5 + 3 * p.collapse);
    s.exposure = flash;
    const skeleton b = skeleton_pose(&p);
    armour_suit(&s, STEEL, LIVERY, &b);
    helm(&s, b.head, p.collapse < 0.3f);
    shield(&s, b.shield);
    weapon_sword(&s, b.weapon);
    raster_finish(&s);
    return s;
}

static const pose guard = {
    .lean = 5, .hands = {{-25, 2, 13}, {19, 3, 15}}, .aim = {-0.25f, 1, -0.1f}};
static const pose struck = {.sink = 3,
                            .twist = -14,
                            .lean = -16,
                            .tilt = -8,
                            .nod = -22,
                            .hands = {{-35, 8, 8}, {31, 11, 10}},
                            .aim = {-0.4f, 1, 0}};

static void walk(canvas *c, uint32_t seed) {
    (void)seed;
    paint(c, walk_pose(guard, c->frame), 0);
}

static void attack(canvas *c, uint32_t seed) {
    static const pose poses[ATTACK_FRAMES] = {
        {.sink = 2, .twist = -15, .hands = {{-32, 28, 8}, {17, 6, 16}}, .aim = {-0.1f, 1, -0.5f}},
        {.sink = 1,
         .twist = -24,
         .lean = -8,
         .tilt = -7,
         .stride = 0.6f,
         .hands = {{-22, 48, 6}, {20, 8, 16}},
         .aim = {1, 0.55f, -0.3f}},
        {.sink = 10,
         .twist = 26,
         .lean = 22,
         .tilt = 6,
         .hands = {{-9, 8, 26}, {32, 10, 0}},
         .aim = {0.9f, -0.6f, 0.5f}},
    };
    (void)seed;
    paint(c, poses[c->frame], 0);
    if (c->frame == ATTACK_FRAMES - 1) {
        effect_slash(c, RAMP_AETHER, (point){50, 72}, 66, 0.03f, 0.36f);
    }
}

static void pain(canvas *c, uint32_t seed) {
    const rasterizer s = paint(c, struck, PAIN_FLASH);
    effect_sparks(c, seed, RAMP_FIRE, raster_project(&s, VEC3(2, 66, 10)), 26, 0.6f);
}

static void death(canvas *c, uint32_t seed) {
    static const float collapse[DEATH_FRAMES] = {0, 0.25f, 0.55f, 0.82f, 1};
    pose p = struck;
    p.sink = 8;
    p.collapse = collapse[c->frame];
    const rasterizer s = paint(c, p, c->frame == 0 ? PAIN_FLASH : 0);
    if (p.collapse < 1) {
        const point spirit = raster_project(&s, VEC3(0, 66 + 46 * p.collapse, 0));
        effect_cloud(c, seed, RAMP_AETHER, spirit, 12 + 12 * p.collapse, 0.2f + 0.9f * p.collapse);
    }
}

static const image_def images[] = {ENEMY_IMAGES("sentinel", 128, 128, ATTACK_FRAMES, 301)};

const collection cast_sentinel = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

// The sentinel: an empty suit of armour, with a sword, a shield and a cold light behind its visor.
#include "cast/armour.h"
#include "cast/arms.h"
#include "cast/enemy.h"
#include "cast/magic.h"
#include "cast/skins.h"
#include "cast/solid.h"

#define LIVERY ((skin){RAMP_TEAL, 9, 0, 0.8f})

static void helm(const stage *s, joint head, bool haunted) {
    solid_sweep(s, STEEL, head, (sweep){.folds = 2, .depth = 0.06f, .phase = 0.25f},
                POINTS({8.6f, -1}, {7.6f, 4}, {8, 12}, {6.6f, 16}, {3.5f, 19}, {0, 20}));
    const joint face = joint_turn(head, 180, 0, 0);
    solid_sweep(s, HOLLOW, face, (sweep){.gap = 118}, POINTS({8.7f, 7}, {8.7f, 11}));
    solid_box(s, HOLLOW, head, VEC(0, 4, 8.4f), VEC(1.2f, 4.5f, 0.8f));
    solid_hoop(s, GOLD, head, 12.2f, 8, 1);
    solid_limb(s, GOLD, head, VEC(0, 11, 9), VEC(0, 19, 4), 1.1f, 1.1f);
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(head, (float)i, 1, 1);
        solid_horn(s, BONE, half, VEC(7, 13, 0), VEC(17, 14, 1), VEC(14, 25, 3), 2.7f, 0.5f);
        if (haunted) {
            solid_limb(s, SPIRIT, half, VEC(2.6f, 8.8f, 8.6f), VEC(5, 9.4f, 7.4f), 1.2f, 1);
        }
    }
}

static void shield(const stage *s, joint j) {
    static const point kite[] = {{0, 15},  {11, 12},  {11, 0},  {7, -11},
                                 {0, -20}, {-7, -11}, {-11, 0}, {-11, 12}};
    solid_slab(s, GOLD, j, 1.6f, kite, COUNT_OF(kite));
    solid_slab(s, LIVERY, joint_scale(joint_move(j, 0, 0, 1.2f), 0.8f, 0.86f, 1), 1, kite,
               COUNT_OF(kite));
    solid_sweep(s, GOLD, joint_turn(joint_move(j, 0, 1, 2), 0, 90, 0),
                (sweep){.folds = 8, .depth = 0.3f, .phase = 0.25f}, POINTS({5.5f, 0.4f}, {0, 2}));
    solid_ball(s, STEEL, j, VEC(0, 1, 3), VEC(2.6f, 2.6f, 2.6f));
}

static stage paint(canvas *c, pose p, float flash) {
    stage s = stage_floor(c, 0.92f, 5 + 3 * p.ruin);
    s.exposure = flash;
    const body b = body_pose(&p);
    armour_suit(&s, STEEL, LIVERY, &b);
    helm(&s, b.head, p.ruin < 0.3f);
    shield(&s, b.shield);
    arms_sword(&s, b.weapon);
    stage_finish(&s);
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
    paint(c, body_walk(guard, c->frame), 0);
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
        magic_slash(c, RAMP_AETHER, (point){50, 72}, 66, 0.03f, 0.36f);
    }
}

static void pain(canvas *c, uint32_t seed) {
    const stage s = paint(c, struck, PAIN_FLASH);
    magic_sparks(c, seed, RAMP_FIRE, stage_project(&s, VEC(2, 66, 10)), 26, 0.6f);
}

static void death(canvas *c, uint32_t seed) {
    static const float ruin[DEATH_FRAMES] = {0, 0.25f, 0.55f, 0.82f, 1};
    pose p = struck;
    p.sink = 8;
    p.ruin = ruin[c->frame];
    const stage s = paint(c, p, c->frame == 0 ? PAIN_FLASH : 0);
    if (p.ruin < 1) {
        const point spirit = stage_project(&s, VEC(0, 66 + 46 * p.ruin, 0));
        magic_cloud(c, seed, RAMP_AETHER, spirit, 12 + 12 * p.ruin, 0.2f + 0.9f * p.ruin);
    }
}

static const picture pictures[] = {ENEMY_PICTURES("sentinel", 128, 128, ATTACK_FRAMES, 301)};

const collection cast_sentinel = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};

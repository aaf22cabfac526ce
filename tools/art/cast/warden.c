// The warden: the citadel's dead king, in black plate and a violet cloak, with a crown and a staff.
#include "cast/armour.h"
#include "cast/enemy.h"
#include "cast/magic.h"
#include "cast/skins.h"
#include "cast/solid.h"

#define CLOAK ((skin){RAMP_VIOLET, 7, 0, 0.6f})

enum { STAFF_TOP = 44, CROWN_POINTS = 8 };

static void skull(const stage *s, joint head, const pose *p) {
    const float gape = p->magic > 6 || p->nod < 0 ? 2.5f : 0;
    solid_ball(s, BONE, head, VEC(0, 10.5f, 1), VEC(7, 7, 7));
    solid_ball(s, HOLLOW, head, VEC(0, 3, 3), VEC(4, 4, 4));
    solid_horn(s, BONE, head, VEC(-5, 5, 3), VEC(0, -5 - 2 * gape, 11), VEC(5, 5, 3), 1.4f, 1.4f);
    solid_slab(s, HOLLOW, joint_move(head, 0, 6, 8), 0.6f,
               POINTS({-1.2f, 0}, {1.2f, 0}, {0, 2.6f}));
    for (int i = -2; i <= 2; i++) {
        const float x = 1.5f * (float)i;
        solid_limb(s, BONE, head, VEC(x, 5, 7 - 0.15f * x * x), VEC(x, 3, 7.4f - 0.15f * x * x),
                   0.9f, 0.5f);
    }
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(head, (float)i, 1, 1);
        solid_ball(s, BONE, half, VEC(4.4f, 6.6f, 4.6f), VEC(2.2f, 1.6f, 2.2f));
        solid_ball(s, HOLLOW, half, VEC(3, 9.4f, 6.6f), VEC(2.4f, 2.2f, 1.6f));
        solid_limb(s, BONE, half, VEC(0.8f, 11, 8), VEC(5, 12.6f, 6.4f), 0.9f, 1);
        if (p->ruin < 0.7f) {
            solid_ball(s, SPIRIT, half, VEC(2.9f, 9.3f, 8), VEC(1.1f, 1, 0.8f));
        }
    }
}

static void crown(const stage *s, joint head) {
    solid_lathe(s, GOLD, joint_move(head, 0, 0, 1), POINTS({7, 13.5f}, {7.8f, 14}, {8, 17}));
    for (int i = 0; i < CROWN_POINTS; i++) {
        const joint spoke = joint_turn(joint_move(head, 0, 16, 1), 45 * (float)i, 0, 0);
        solid_blade(s, GOLD, joint_turn(joint_move(spoke, 0, 0, 7.4f), 0, 16, 0), 2.2f,
                    i % 2 ? 7 : 11);
        solid_ball(s, RUBY, spoke, VEC(0, -0.4f, 8), VEC(1.2f, 1.3f, 1));
    }
}

static void staff(const stage *s, joint grip) {
    solid_limb(s, BLACK_IRON, grip, VEC(0, -22, 0), VEC(0, STAFF_TOP - 9, 0), 1.3f, 1.6f);
    solid_ball(s, GOLD, grip, VEC(0, -22, 0), VEC(2.2f, 3, 2.2f));
    solid_ball(s, GOLD, grip, VEC(0, STAFF_TOP - 11, 0), VEC(3, 3, 3));
    const joint top = joint_move(grip, 0, STAFF_TOP, 0);
    for (int i = -1; i <= 1; i += 2) {
        solid_horn(s, GOLD, joint_scale(top, (float)i, 1, 1), VEC(0, -9, 0), VEC(14, -4, 0),
                   VEC(4, 10, 0), 2, 0.5f);
    }
}

static void cloak(const stage *s, const body *b, const pose *p) {
    const float top = b->chest.origin.y + 26 - 14 * p->ruin;
    const joint hang =
        joint_scale(joint_move(JOINT_WORLD, 0, 0, -5), 1 + 0.2f * p->ruin, top / 76, 0.5f);
    const sweep pleats = {.gap = 80, .folds = 15, .depth = 0.09f, .phase = 0.3f * p->stride};
    solid_sweep(s, CLOAK, hang, pleats, POINTS({36, 2}, {31, 30}, {25, 62}, {14, 76}));
    solid_sweep(s, GOLD, joint_move(hang, 0, 0, 2), pleats, POINTS({36, 2}, {35.5f, 4.5f}));
    solid_sweep(
        s, (skin){RAMP_VIOLET, 8, 0, 0.6f}, joint_scale(b->chest, 1, 1 - 0.3f * p->ruin, 0.7f),
        (sweep){.gap = 75, .folds = 12, .depth = 0.07f}, POINTS({10, 26}, {12, 34}, {18, 43}));
}

static void paint(canvas *c, uint32_t seed, pose p, float flash) {
    stage s = stage_floor(c, 1.42f, 8 + 8 * p.ruin);
    s.exposure = flash;
    const body b = body_pose(&p);
    cloak(&s, &b, &p);
    armour_suit(&s, BLACK_IRON, CLOAK, &b);
    for (int i = 0; i < 2; i++) {
        const joint shoulder = joint_scale(armour_shoulder(&b, i), i ? 1 : -1, 1, 1);
        solid_horn(&s, GOLD, shoulder, VEC(3, 5, 1), VEC(8, 9, 1), VEC(7, 17, 1), 2.6f, 0.3f);
        solid_horn(&s, GOLD, shoulder, VEC(7, 1, 1), VEC(13, 2, 1), VEC(16, 8, 1), 2.2f, 0.3f);
    }
    const joint head = joint_scale(b.head, 1.12f, 1.12f, 1.12f);
    skull(&s, head, &p);
    crown(&s, head);
    staff(&s, b.weapon);
    if (p.ruin < 0.5f) {
        solid_ball(&s, SPIRIT, b.chest, VEC(0, 18, 13.5f), VEC(2.2f, 2.8f, 2));
    }
    stage_finish(&s);
    if (p.magic > 0) {
        const point tip = stage_project(&s, joint_place(b.weapon, VEC(0, STAFF_TOP, 0)));
        magic_orb(c, seed, RAMP_AETHER, tip, p.magic);
    }
}

static const pose stately = {
    .lean = 3, .hands = {{-31, 4, 12}, {27, -2, 9}}, .aim = {-0.08f, 1, 0}, .magic = 6};
static const pose struck = {.sink = 3,
                            .twist = -12,
                            .lean = -12,
                            .tilt = -6,
                            .nod = -20,
                            .hands = {{-34, 8, 8}, {36, 22, 10}},
                            .aim = {-0.25f, 1, 0}};

static void walk(canvas *c, uint32_t seed) {
    paint(c, seed, body_walk(stately, c->frame), 0);
}

static void attack(canvas *c, uint32_t seed) {
    static const pose poses[ATTACK_FRAMES] = {
        {.twist = -10, .hands = {{-33, 14, 10}, {33, 18, 14}}, .aim = {-0.05f, 1, 0}, .magic = 11},
        {.twist = -16,
         .lean = -8,
         .nod = -10,
         .hands = {{-34, 13, 6}, {34, 40, 10}},
         .aim = {0.12f, 1, -0.2f},
         .magic = 16},
        {.sink = 9,
         .twist = 20,
         .lean = 16,
         .hands = {{-22, 6, 22}, {36, 10, 0}},
         .aim = {0.25f, 0.2f, 1},
         .magic = 19},
    };
    paint(c, seed, poses[c->frame], 0);
}

static void pain(canvas *c, uint32_t seed) {
    paint(c, seed, struck, PAIN_FLASH);
}

static void death(canvas *c, uint32_t seed) {
    static const float ruin[DEATH_FRAMES] = {0, 0.2f, 0.52f, 0.8f, 1};
    pose p = struck;
    p.sink = 9;
    p.ruin = ruin[c->frame];
    paint(c, seed, p, c->frame < 2 ? PAIN_FLASH : 0);
    const point heart = {88, 84 - 40 * p.ruin};
    if (c->frame < 2) {
        magic_star(c, RAMP_AETHER, heart, 30 + 200 * p.ruin);
    } else if (p.ruin < 1) {
        magic_cloud(c, seed, RAMP_AETHER, heart, 42, 0.1f + p.ruin);
        magic_sparks(c, seed, RAMP_AETHER, heart, 60, p.ruin);
    }
}

static const picture pictures[] = {ENEMY_PICTURES("warden", 176, 184, ATTACK_FRAMES, 305)};

const collection cast_warden = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};

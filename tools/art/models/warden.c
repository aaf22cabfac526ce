// The warden: the citadel's dead king, in black plate and a violet cloak, with a crown and a staff.
#include "models/armour.h"
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/surfaces.h"

#define CLOAK ((surface){RAMP_VIOLET, 7, 0, 0.6f})

enum { STAFF_TOP = 44, CROWN_POINTS = 8 };

static void skull(const rasterizer *s, transform head, const pose *p) {
    const float gape = p->magic > 6 || p->nod < 0 ? 2.5f : 0;
    mesh_ball(s, BONE, head, VEC3(0, 10.5f, 1), VEC3(7, 7, 7));
    mesh_ball(s, HOLLOW, head, VEC3(0, 3, 3), VEC3(4, 4, 4));
    mesh_horn(s, BONE, head, VEC3(-5, 5, 3), VEC3(0, -5 - 2 * gape, 11), VEC3(5, 5, 3), 1.4f, 1.4f);
    mesh_slab(s, HOLLOW, transform_move(head, 0, 6, 8), 0.6f,
              POINTS({-1.2f, 0}, {1.2f, 0}, {0, 2.6f}));
    for (int i = -2; i <= 2; i++) {
        const float x = 1.5f * (float)i;
        mesh_limb(s, BONE, head, VEC3(x, 5, 7 - 0.15f * x * x), VEC3(x, 3, 7.4f - 0.15f * x * x),
                  0.9f, 0.5f);
    }
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(head, (float)i, 1, 1);
        mesh_ball(s, BONE, half, VEC3(4.4f, 6.6f, 4.6f), VEC3(2.2f, 1.6f, 2.2f));
        mesh_ball(s, HOLLOW, half, VEC3(3, 9.4f, 6.6f), VEC3(2.4f, 2.2f, 1.6f));
        mesh_limb(s, BONE, half, VEC3(0.8f, 11, 8), VEC3(5, 12.6f, 6.4f), 0.9f, 1);
        if (p->collapse < 0.7f) {
            mesh_ball(s, SPIRIT, half, VEC3(2.9f, 9.3f, 8), VEC3(1.1f, 1, 0.8f));
        }
    }
}

static void crown(const rasterizer *s, transform head) {
    mesh_lathe(s, GOLD, transform_move(head, 0, 0, 1), POINTS({7, 13.5f}, {7.8f, 14}, {8, 17}));
    for (int i = 0; i < CROWN_POINTS; i++) {
        const transform spoke = transform_turn(transform_move(head, 0, 16, 1), 45 * (float)i, 0, 0);
        mesh_blade(s, GOLD, transform_turn(transform_move(spoke, 0, 0, 7.4f), 0, 16, 0), 2.2f,
                   i % 2 ? 7 : 11);
        mesh_ball(s, RUBY, spoke, VEC3(0, -0.4f, 8), VEC3(1.2f, 1.3f, 1));
    }
}

static void staff(const rasterizer *s, transform grip) {
    mesh_limb(s, BLACK_IRON, grip, VEC3(0, -22, 0), VEC3(0, STAFF_TOP - 9, 0), 1.3f, 1.6f);
    mesh_ball(s, GOLD, grip, VEC3(0, -22, 0), VEC3(2.2f, 3, 2.2f));
    mesh_ball(s, GOLD, grip, VEC3(0, STAFF_TOP - 11, 0), VEC3(3, 3, 3));
    const transform top = transform_move(grip, 0, STAFF_TOP, 0);
    for (int i = -1; i <= 1; i += 2) {
        mesh_horn(s, GOLD, transform_scale(top, (float)i, 1, 1), VEC3(0, -9, 0), VEC3(14, -4, 0),
                  VEC3(4, 10, 0), 2, 0.5f);
    }
}

static void cloak(const rasterizer *s, const skeleton *b, const pose *p) {
    const float top = b->chest.origin.y + 26 - 14 * p->collapse;
    const transform hang = transform_scale(transform_move(TRANSFORM_IDENTITY, 0, 0, -5),
                                           1 + 0.2f * p->collapse, top / 76, 0.5f);
    const sweep pleats = {.gap = 80, .folds = 15, .depth = 0.09f, .phase = 0.3f * p->stride};
    mesh_sweep(s, CLOAK, hang, pleats, POINTS({36, 2}, {31, 30}, {25, 62}, {14, 76}));
    mesh_sweep(s, GOLD, transform_move(hang, 0, 0, 2), pleats, POINTS({36, 2}, {35.5f, 4.5f}));
    mesh_sweep(s, (surface){RAMP_VIOLET, 8, 0, 0.6f},
               transform_scale(b->chest, 1, 1 - 0.3f * p->collapse, 0.7f),
               (sweep){.gap = 75, .folds = 12, .depth = 0.07f},
               POINTS({10, 26}, {12, 34}, {18, 43}));
}

static void paint(canvas *c, uint32_t seed, pose p, float flash) {
    rasterizer s = raster_for_sprite(c, 1.42f, 8 + 8 * p.collapse);
    s.exposure = flash;
    const skeleton b = skeleton_pose(&p);
    cloak(&s, &b, &p);
    armour_suit(&s, BLACK_IRON, CLOAK, &b);
    for (int i = 0; i < 2; i++) {
        const transform shoulder = transform_scale(armour_shoulder(&b, i), i ? 1 : -1, 1, 1);
        mesh_horn(&s, GOLD, shoulder, VEC3(3, 5, 1), VEC3(8, 9, 1), VEC3(7, 17, 1), 2.6f, 0.3f);
        mesh_horn(&s, GOLD, shoulder, VEC3(7, 1, 1), VEC3(13, 2, 1), VEC3(16, 8, 1), 2.2f, 0.3f);
    }
    const transform head = transform_scale(b.head, 1.12f, 1.12f, 1.12f);
    skull(&s, head, &p);
    crown(&s, head);
    staff(&s, b.weapon);
    if (p.collapse < 0.5f) {
        mesh_ball(&s, SPIRIT, b.chest, VEC3(0, 18, 13.5f), VEC3(2.2f, 2.8f, 2));
    }
    raster_finish(&s);
    if (p.magic > 0) {
        const point tip = raster_project(&s, transform_point(b.weapon, VEC3(0, STAFF_TOP, 0)));
        effect_orb(c, seed, RAMP_AETHER, tip, p.magic);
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
    paint(c, seed, walk_pose(stately, c->frame), 0);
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
    static const float collapse[DEATH_FRAMES] = {0, 0.2f, 0.52f, 0.8f, 1};
    pose p = struck;
    p.sink = 9;
    p.collapse = collapse[c->frame];
    paint(c, seed, p, c->frame < 2 ? PAIN_FLASH : 0);
    const point heart = {88, 84 - 40 * p.collapse};
    if (c->frame < 2) {
        effect_star(c, RAMP_AETHER, heart, 30 + 200 * p.collapse);
    } else if (p.collapse < 1) {
        effect_cloud(c, seed, RAMP_AETHER, heart, 42, 0.1f + p.collapse);
        effect_sparks(c, seed, RAMP_AETHER, heart, 60, p.collapse);
    }
}

static const image_def images[] = {ENEMY_IMAGES("warden", 176, 184, ATTACK_FRAMES, 305)};

const collection cast_warden = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

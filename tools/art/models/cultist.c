// The cultist: a crimson robe, a mask of bone and a ram's horns, with fire in its hand.
#include "flame.h"
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/skeleton.h"
#include "models/surfaces.h"

#define ROBE ((surface){RAMP_CRIMSON, 8.8f, 0, 0.6f})
#define MANTLE ((surface){RAMP_BASALT, 8, 0, 0.8f})

static void hood(const rasterizer *s, transform head, bool alive) {
    mesh_ball(s, ROBE, head, VEC3(0, 8, -2), VEC3(10, 11.5f, 9));
    mesh_horn(s, ROBE, head, VEC3(0, 12, -1), VEC3(0, 18, -10), VEC3(0, 4, -16), 7.5f, 2);
    mesh_ball(s, HOLLOW, head, VEC3(0, 7, 4), VEC3(7.4f, 9, 4.6f));
    mesh_ball(s, BONE, head, VEC3(0, 7.5f, 7), VEC3(4.8f, 5.4f, 3));
    mesh_limb(s, BONE, head, VEC3(0, 6, 9), VEC3(0, -1, 11), 2.2f, 0.6f);
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(head, (float)i, 1, 1);
        mesh_horn(s, ROBE, half, VEC3(0, 17, 9), VEC3(14, 7, 8), VEC3(3, -3, 7), 2.2f, 2);
        mesh_horn(s, GOLD, half, VEC3(0, 15.4f, 11), VEC3(12, 7, 10), VEC3(2, -2.5f, 9), 0.7f,
                  0.7f);
        mesh_horn(s, GOLD, half, VEC3(6, 15, 3), VEC3(19, 23, 2), VEC3(14.5f, 7, 6), 2.8f, 0.8f);
        mesh_limb(s, HOLLOW, half, VEC3(1.9f, 7.6f, 9), VEC3(3.4f, 8.8f, 8.4f), 1.6f, 1.6f);
        if (alive) {
            mesh_ball(s, EMBER, half, VEC3(2.6f, 8, 10.4f), VEC3(1.1f, 0.9f, 0.8f));
        }
    }
}

static void sleeve(const rasterizer *s, transform upper, transform lower) {
    mesh_limb(s, ROBE, upper, VEC3(0, 2, 0), VEC3(0, ARM_BONE_LENGTH, 0), 4.4f, 4.4f);
    mesh_sweep(s, ROBE, lower, (sweep){.folds = 5, .depth = 0.09f},
               POINTS({4, 0}, {5, 6}, {7, 12}));
    mesh_hoop(s, GOLD, lower, 12, 6.6f, 0.9f);
    mesh_ball(s, HOLLOW, lower, VEC3(0, 11.5f, 0), VEC3(6, 0.8f, 6));
    mesh_ball(s, BONE, lower, VEC3(0, 15, 0), VEC3(2.8f, 3.6f, 2.2f));
    for (int i = 0; i < 4; i++) {
        const float x = 1.6f * (float)i - 2.4f;
        mesh_horn(s, BONE, lower, VEC3(x, 16, 0), VEC3(2 * x, 21, 0), VEC3(1.8f * x, 23, 3), 0.9f,
                  0.5f);
    }
}

// As its wearer burns away, the robe settles and spreads.
static void robe(const rasterizer *s, const skeleton *b, const pose *p) {
    const sweep pleats = {.folds = 11, .depth = 0.09f, .phase = 0.25f * p->stride};
    transform skirt = transform_scale(TRANSFORM_IDENTITY, 1 + 0.4f * p->collapse,
                                      b->hips.origin.y / 50 + 0.1f * p->collapse, 0.8f);
    skirt.origin.x = 2 * p->stride;
    skirt.y.x = (b->hips.origin.x - skirt.origin.x) / 50;
    mesh_sweep(s, ROBE, skirt, pleats, POINTS({20, 2}, {16, 18}, {13, 36}, {9.5f, 50}, {0, 52}));
    mesh_sweep(s, GOLD, skirt, pleats, POINTS({20.2f, 4}, {19.6f, 6.5f}));
    const transform chest =
        transform_scale(b->chest, 1, 1 - 0.3f * p->collapse, 0.75f - 0.3f * p->collapse);
    mesh_sweep(s, ROBE, chest, pleats, POINTS({9.5f, -1}, {12, 10}, {13, 22}, {5, 28}));
    const sweep cape = {.gap = 14, .folds = 9, .depth = 0.05f};
    mesh_sweep(s, MANTLE, chest, cape, POINTS({22, 15}, {20.5f, 22}, {15, 27}, {6, 31}));
    mesh_sweep(s, GOLD, chest, cape, POINTS({22.6f, 14}, {22.3f, 16}));
    mesh_hoop(s, (surface){RAMP_BONE, 9, 0, 3}, chest, 0, 10.4f, 1.5f);
    mesh_ball(s, GOLD, chest, VEC3(0, 14, 14), VEC3(4, 4, 2));
    mesh_ball(s, p->collapse > 0 ? RUBY : EMBER, chest, VEC3(0, 14, 15.5f), VEC3(2, 2, 2));
    const transform stole = transform_turn(skirt, 180, 0, 0);
    mesh_sweep(s, GOLD, stole, (sweep){.gap = 161},
               POINTS({21, 9}, {18.4f, 18}, {15, 36}, {11, 49}));
    mesh_sweep(s, (surface){RAMP_BASALT, 4, 0, 1}, stole, (sweep){.gap = 166},
               POINTS({21, 11}, {19, 18}, {15.6f, 36}, {11.6f, 49}));
}

// Returns where the fire is held.
static point paint(canvas *c, pose p, float flash) {
    rasterizer s = raster_for_sprite(c, 0.94f, 5 + 3 * p.collapse);
    s.exposure = flash;
    skeleton b = skeleton_pose(&p);
    b.head = transform_move(b.head, 0, 1, 2);
    robe(&s, &b, &p);
    hood(&s, b.head, p.collapse < 0.3f);
    for (int i = 0; i < 2; i++) {
        sleeve(&s, b.arms[i], b.forearms[i]);
        mesh_ball(&s, LEATHER, b.feet[i], VEC3(0, 2, 7), VEC3(3.6f, 2.8f, 8));
    }
    raster_finish(&s);
    return raster_project(&s, transform_point(b.forearms[0], VEC3(0, ARM_BONE_LENGTH + 4, 0)));
}

static const pose stalking = {.lean = 8, .hands = {{-27, 12, 15}, {20, -2, 12}}};
static const pose struck = {.sink = 3,
                            .twist = 15,
                            .lean = -18,
                            .tilt = 9,
                            .nod = -18,
                            .hands = {{-36, 24, 8}, {33, 30, 10}}};

static void walk(canvas *c, uint32_t seed) {
    pose p = walk_pose(stalking, c->frame);
    p.stride *= 0.6f;
    const point hand = paint(c, p, 0);
    flame_paint(c, seed, (flame){RAMP_FIRE, {hand.x, hand.y - 2}, 5.5f, 19});
}

static void attack(canvas *c, uint32_t seed) {
    static const pose poses[ATTACK_FRAMES] = {
        {.twist = -12, .hands = {{-32, 30, 10}, {14, 12, 20}}, .magic = 8},
        {.twist = -22, .lean = -8, .tilt = -6, .hands = {{-25, 48, 2}, {30, 22, 18}}, .magic = 13},
        {.sink = 7, .twist = 24, .lean = 18, .hands = {{-15, 19, 29}, {33, 6, -6}}, .magic = 10},
    };
    const pose *p = &poses[c->frame];
    effect_orb(c, seed, RAMP_FIRE, paint(c, *p, 0), p->magic);
}

static void pain(canvas *c, uint32_t seed) {
    effect_sparks(c, seed, RAMP_FIRE, paint(c, struck, PAIN_FLASH), 16, 0.7f);
}

static void death(canvas *c, uint32_t seed) {
    static const float collapse[DEATH_FRAMES] = {0, 0.3f, 0.58f, 0.82f, 1};
    static const float blaze[DEATH_FRAMES] = {26, 52, 60, 34, 0};
    pose p = struck;
    p.sink = 8;
    p.collapse = collapse[c->frame];
    paint(c, p, c->frame == 0 ? PAIN_FLASH : 0);
    for (int i = -1; i <= 1 && p.collapse < 1; i++) {
        const point foot = {64 + 13 * (float)i, 84 + 36 * p.collapse};
        const float height = blaze[c->frame] * (i == 0 ? 1 : 0.6f);
        flame_paint(c, seed + (uint32_t)i, (flame){RAMP_FIRE, foot, 3 + height / 7, height});
    }
}

static const image_def images[] = {ENEMY_IMAGES("cultist", 128, 128, ATTACK_FRAMES, 302)};

const collection cast_cultist = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

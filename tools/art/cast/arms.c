#include "cast/arms.h"

#include "cast/skins.h"
#include "cast/solid.h"

void arms_sword(const stage *s, joint grip) {
    solid_blade(s, BRIGHT_STEEL, joint_move(grip, 0, 6, 0), 3.6f, ARMS_SWORD - 6);
    solid_limb(s, (skin){RAMP_LAPIS, 9, 0.4f, 3}, joint_scale(grip, 1, 1, 3), VEC(0, 9, 0),
               VEC(0, 32, 0), 0.75f, 0.55f);
    solid_limb(s, LEATHER, grip, VEC(0, -6, 0), VEC(0, 5, 0), 1.6f, 1.6f);
    solid_ball(s, GOLD, grip, VEC(0, -7.5f, 0), VEC(2.6f, 2.6f, 2.2f));
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(grip, (float)i, 1, 1);
        solid_horn(s, GOLD, half, VEC(0, 6, 0), VEC(7, 4.5f, 0), VEC(10, 8, 0), 1.9f, 1);
        solid_ball(s, GOLD, half, VEC(10, 8, 0), VEC(1.6f, 1.6f, 1.6f));
    }
    solid_slab(s, GOLD, grip, 2.2f, POINTS({0, 3}, {3.6f, 6.5f}, {0, 11.5f}, {-3.6f, 6.5f}));
    solid_ball(s, RUBY, grip, VEC(0, 6.8f, 1.8f), VEC(1.5f, 1.8f, 1.3f));
}

void arms_bolt(const stage *s, joint nock) {
    const skin feather = {RAMP_CRIMSON, 10, 0, 1.5f};
    solid_limb(s, (skin){RAMP_OAK, 13, 0.2f, 0}, nock, VEC(0, 0, 0), VEC(0, 36, 0), 0.9f, 0.9f);
    solid_blade(s, BRIGHT_STEEL, joint_move(nock, 0, 35, 0), 2.6f, 10);
    for (int i = -1; i <= 1; i++) {
        solid_slab(s, feather, joint_turn(nock, -90 + 70 * (float)i, 0, 0), 0.4f,
                   POINTS({0, 1}, {3.4f, -0.5f}, {3, 6}, {0, 10}));
    }
}

void arms_crossbow(const stage *s, joint grip, float drawn) {
    const skin cord = {RAMP_BONE, 13, 0, 1};
    solid_slab(s, WOOD, grip, 3.4f,
               POINTS({-4.5f, -22}, {4.5f, -22}, {5, 8}, {3.4f, 50}, {-3.4f, 50}, {-5, 8}));
    solid_box(s, BLACK_IRON, grip, VEC(0, 28, 3.2f), VEC(1.7f, 21, 0.5f));
    solid_box(s, GOLD, grip, VEC(0, 4, 0.5f), VEC(5.5f, 4, 3.7f));
    solid_box(s, GOLD, grip, VEC(0, -9, 0), VEC(5.2f, 1.2f, 3.9f));
    solid_box(s, GOLD, grip, VEC(0, 45, 0), VEC(4.8f, 3.5f, 3.9f));
    solid_hoop(s, STEEL, joint_turn(joint_move(grip, 0, 54, 0), 0, 90, 0), 0, 5, 0.9f);
    const vec tip = {36 - 4 * drawn, 39 - 10 * drawn, 3};
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(grip, (float)i, 1, 1);
        solid_horn(s, BLACK_IRON, half, VEC(3, 45, 1), VEC(22, 47, 2), tip, 2.7f, 1.2f);
        solid_limb(s, LEATHER, half, VEC(7, 45.2f, 1.2f), VEC(11, 45, 1.4f), 2.9f, 2.7f);
        solid_horn(s, GOLD, half, tip, vec_add(tip, VEC(3, -2, 0), 1),
                   vec_add(tip, VEC(5, 2, 1), 1), 1.9f, 0.8f);
        solid_limb(s, cord, half, tip, VEC(0, 38 - 30 * drawn, 4.8f), 0.5f, 0.5f);
        solid_ball(s, STEEL, half, VEC(3.2f, 3, 4.2f), VEC(1, 1, 0.8f));
    }
    if (drawn >= 1) {
        arms_bolt(s, joint_move(grip, 0, 9, 5));
    }
}

void arms_cannon(const stage *s, joint grip) {
    const skin brass = {RAMP_BRASS, 6.8f, 1.3f, 1.2f};
    const joint barrel = joint_move(grip, 0, 0, 5);
    solid_sweep(s, brass, joint_turn(barrel, 22.5f, 0, 0), (sweep){.facets = 8},
                POINTS({7.4f, 1}, {7.2f, 17}, {5.6f, 20}));
    solid_lathe(s, brass, barrel, POINTS({5.6f, 19}, {5.4f, 46}, {6.6f, 55}, {10, ARMS_CANNON}));
    solid_hoop(s, GOLD, barrel, ARMS_CANNON, 9.6f, 1.4f);
    solid_ball(s, HOLLOW, barrel, VEC(0, ARMS_CANNON, 0), VEC(8.6f, 0.5f, 8.6f));
    solid_ball(s, GOLD, barrel, VEC(0, 9.5f, 6.6f), VEC(2.9f, 4.6f, 1));
    solid_ball(s, (skin){RAMP_TEAL, 7, 1, 0}, barrel, VEC(0, 9.5f, 7), VEC(2, 3.4f, 1.6f));
    solid_ball(s, BLACK_IRON, barrel, VEC(0, 1.5f, 0), VEC(7, 4, 7));
    solid_ball(s, GOLD, barrel, VEC(0, -3.5f, 0), VEC(2.2f, 2.2f, 2.2f));
    solid_hoop(s, GOLD, barrel, 2, 7.2f, 0.8f);

    solid_hoop(s, GOLD, barrel, 17, 7.2f, 1);
    for (int i = 0; i < 2; i++) {
        const joint band = joint_move(barrel, 0, 27 + 15 * (float)i, 0);
        solid_lathe(s, BLACK_IRON, band, POINTS({5, -2}, {7, -2}, {7, 2}, {5, 2}));
        solid_ball(s, STEEL, band, VEC(0, 0, 7), VEC(1.1f, 1.1f, 1.1f));
    }
    solid_ball(s, GOLD, barrel, VEC(0, ARMS_CANNON - 1, 11), VEC(0.9f, 2, 2));
    solid_box(s, WOOD, grip, VEC(0, 22, -1.5f), VEC(6.5f, 24, 4));
    solid_horn(s, WOOD, grip, VEC(0, 2, -1), VEC(0, -12, -1), VEC(0, -20, -10), 5, 5.5f);
    solid_horn(s, STEEL, barrel, VEC(7, 4, -2), VEC(12, 2, 8), VEC(6, 8, 8.4f), 1.1f, 0.7f);
    solid_ball(s, EMBER, barrel, VEC(5.4f, 8.6f, 8.2f), VEC(1, 1, 1));
}

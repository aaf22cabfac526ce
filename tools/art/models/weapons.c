#include "models/weapons.h"

#include "models/meshes.h"
#include "models/surfaces.h"

void weapon_sword(const rasterizer *s, transform grip) {
    mesh_blade(s, BRIGHT_STEEL, transform_move(grip, 0, 6, 0), 3.6f, SWORD_LENGTH - 6);
    mesh_limb(s, (surface){RAMP_LAPIS, 9, 0.4f, 3}, transform_scale(grip, 1, 1, 3), VEC3(0, 9, 0),
              VEC3(0, 32, 0), 0.75f, 0.55f);
    mesh_limb(s, LEATHER, grip, VEC3(0, -6, 0), VEC3(0, 5, 0), 1.6f, 1.6f);
    mesh_ball(s, GOLD, grip, VEC3(0, -7.5f, 0), VEC3(2.6f, 2.6f, 2.2f));
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(grip, (float)i, 1, 1);
        mesh_horn(s, GOLD, half, VEC3(0, 6, 0), VEC3(7, 4.5f, 0), VEC3(10, 8, 0), 1.9f, 1);
        mesh_ball(s, GOLD, half, VEC3(10, 8, 0), VEC3(1.6f, 1.6f, 1.6f));
    }
    mesh_slab(s, GOLD, grip, 2.2f, POINTS({0, 3}, {3.6f, 6.5f}, {0, 11.5f}, {-3.6f, 6.5f}));
    mesh_ball(s, RUBY, grip, VEC3(0, 6.8f, 1.8f), VEC3(1.5f, 1.8f, 1.3f));
}

void weapon_bolt(const rasterizer *s, transform nock) {
    const surface feather = {RAMP_CRIMSON, 10, 0, 1.5f};
    mesh_limb(s, (surface){RAMP_OAK, 13, 0.2f, 0}, nock, VEC3(0, 0, 0), VEC3(0, 36, 0), 0.9f, 0.9f);
    mesh_blade(s, BRIGHT_STEEL, transform_move(nock, 0, 35, 0), 2.6f, 10);
    for (int i = -1; i <= 1; i++) {
        mesh_slab(s, feather, transform_turn(nock, -90 + 70 * (float)i, 0, 0), 0.4f,
                  POINTS({0, 1}, {3.4f, -0.5f}, {3, 6}, {0, 10}));
    }
}

void weapon_crossbow(const rasterizer *s, transform grip, float drawn) {
    const surface cord = {RAMP_BONE, 13, 0, 1};
    mesh_slab(s, WOOD, grip, 3.4f,
              POINTS({-4.5f, -22}, {4.5f, -22}, {5, 8}, {3.4f, 50}, {-3.4f, 50}, {-5, 8}));
    mesh_box(s, BLACK_IRON, grip, VEC3(0, 28, 3.2f), VEC3(1.7f, 21, 0.5f));
    mesh_box(s, GOLD, grip, VEC3(0, 4, 0.5f), VEC3(5.5f, 4, 3.7f));
    mesh_box(s, GOLD, grip, VEC3(0, -9, 0), VEC3(5.2f, 1.2f, 3.9f));
    mesh_box(s, GOLD, grip, VEC3(0, 45, 0), VEC3(4.8f, 3.5f, 3.9f));
    mesh_hoop(s, STEEL, transform_turn(transform_move(grip, 0, 54, 0), 0, 90, 0), 0, 5, 0.9f);
    const vec3 tip = {36 - 4 * drawn, 39 - 10 * drawn, 3};
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(grip, (float)i, 1, 1);
        mesh_horn(s, BLACK_IRON, half, VEC3(3, 45, 1), VEC3(22, 47, 2), tip, 2.7f, 1.2f);
        mesh_limb(s, LEATHER, half, VEC3(7, 45.2f, 1.2f), VEC3(11, 45, 1.4f), 2.9f, 2.7f);
        mesh_horn(s, GOLD, half, tip, vec_add(tip, VEC3(3, -2, 0), 1),
                  vec_add(tip, VEC3(5, 2, 1), 1), 1.9f, 0.8f);
        mesh_limb(s, cord, half, tip, VEC3(0, 38 - 30 * drawn, 4.8f), 0.5f, 0.5f);
        mesh_ball(s, STEEL, half, VEC3(3.2f, 3, 4.2f), VEC3(1, 1, 0.8f));
    }
    if (drawn >= 1) {
        weapon_bolt(s, transform_move(grip, 0, 9, 5));
    }
}

void weapon_cannon(const rasterizer *s, transform grip) {
    const surface brass = {RAMP_BRASS, 6.8f, 1.3f, 1.2f};
    const transform barrel = transform_move(grip, 0, 0, 5);
    mesh_sweep(s, brass, transform_turn(barrel, 22.5f, 0, 0), (sweep){.facets = 8},
               POINTS({7.4f, 1}, {7.2f, 17}, {5.6f, 20}));
    mesh_lathe(s, brass, barrel, POINTS({5.6f, 19}, {5.4f, 46}, {6.6f, 55}, {10, CANNON_LENGTH}));
    mesh_hoop(s, GOLD, barrel, CANNON_LENGTH, 9.6f, 1.4f);
    mesh_ball(s, HOLLOW, barrel, VEC3(0, CANNON_LENGTH, 0), VEC3(8.6f, 0.5f, 8.6f));
    mesh_ball(s, GOLD, barrel, VEC3(0, 9.5f, 6.6f), VEC3(2.9f, 4.6f, 1));
    mesh_ball(s, (surface){RAMP_TEAL, 7, 1, 0}, barrel, VEC3(0, 9.5f, 7), VEC3(2, 3.4f, 1.6f));
    mesh_ball(s, BLACK_IRON, barrel, VEC3(0, 1.5f, 0), VEC3(7, 4, 7));
    mesh_ball(s, GOLD, barrel, VEC3(0, -3.5f, 0), VEC3(2.2f, 2.2f, 2.2f));
    mesh_hoop(s, GOLD, barrel, 2, 7.2f, 0.8f);

    mesh_hoop(s, GOLD, barrel, 17, 7.2f, 1);
    for (int i = 0; i < 2; i++) {
        const transform band = transform_move(barrel, 0, 27 + 15 * (float)i, 0);
        mesh_lathe(s, BLACK_IRON, band, POINTS({5, -2}, {7, -2}, {7, 2}, {5, 2}));
        mesh_ball(s, STEEL, band, VEC3(0, 0, 7), VEC3(1.1f, 1.1f, 1.1f));
    }
    mesh_ball(s, GOLD, barrel, VEC3(0, CANNON_LENGTH - 1, 11), VEC3(0.9f, 2, 2));
    mesh_box(s, WOOD, grip, VEC3(0, 22, -1.5f), VEC3(6.5f, 24, 4));
    mesh_horn(s, WOOD, grip, VEC3(0, 2, -1), VEC3(0, -12, -1), VEC3(0, -20, -10), 5, 5.5f);
    mesh_horn(s, STEEL, barrel, VEC3(7, 4, -2), VEC3(12, 2, 8), VEC3(6, 8, 8.4f), 1.1f, 0.7f);
    mesh_ball(s, EMBER, barrel, VEC3(5.4f, 8.6f, 8.2f), VEC3(1, 1, 1));
}

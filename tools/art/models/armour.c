#include "models/armour.h"

#include "models/meshes.h"
#include "models/surfaces.h"

void armour_cuirass(const rasterizer *s, surface plate, transform chest) {
    const transform trunk = transform_scale(chest, 1, 1, 0.75f);
    mesh_sweep(s, plate, trunk, (sweep){.folds = 2, .depth = 0.05f, .phase = 0.25f},
               POINTS({11.5f, 9}, {14.5f, 13}, {16, 18}, {15, 23}, {11, 27}, {6, 28}));
    mesh_lathe(s, plate, trunk, POINTS({10, 1}, {11, 5}, {10, 5.2f}, {11, 5.4f}, {12.5f, 10}));
    mesh_hoop(s, GOLD, trunk, 9.5f, 12.2f, 0.9f);
    mesh_hoop(s, GOLD, trunk, 27, 8.5f, 1.5f);
    mesh_ball(s, HOLLOW, trunk, VEC3(0, 28, 0), VEC3(7, 1, 7));
    mesh_lathe(s, LEATHER, trunk, POINTS({11, -2}, {12, -1}, {12, 2}, {10, 3}));
    mesh_box(s, GOLD, chest, VEC3(0, 0.5f, 9), VEC3(3, 2.6f, 1.2f));
    mesh_slab(
        s, GOLD, transform_move(chest, 0, 18, 12.5f), 1.2f,
        POINTS({0, -6}, {2.5f, -1}, {9, 4}, {2, 2.5f}, {0, 5}, {-2, 2.5f}, {-9, 4}, {-2.5f, -1}));
}

void armour_pauldron(const rasterizer *s, surface plate, transform shoulder, float side) {
    const transform cap = transform_turn(shoulder, 0, 0, side * -28);
    mesh_lathe(s, plate, cap, POINTS({9.5f, -1}, {8.8f, 3}, {6.5f, 6}, {3, 7.6f}, {0, 8}));
    mesh_hoop(s, GOLD, cap, -1, 9.3f, 1);
    mesh_lathe(s, plate, transform_move(cap, side * 2, 0, 0), POINTS({7.8f, -6}, {6.5f, -1}));
}

transform armour_shoulder(const skeleton *b, int arm) {
    transform shoulder = b->chest;
    shoulder.origin = b->arms[arm].origin;
    return transform_move(shoulder, arm ? 1.5f : -1.5f, 1, 0);
}

static void arm(const rasterizer *s, surface plate, transform upper, transform lower) {
    mesh_limb(s, MAIL, upper, VEC3(0, 0, 0), VEC3(0, ARM_BONE_LENGTH, 0), 4.6f, 3.8f);
    mesh_ball(s, plate, lower, VEC3(0, 0, 0), VEC3(4.8f, 4.5f, 4.8f));
    mesh_lathe(s, plate, lower, POINTS({3, 2}, {5.4f, 4}, {4.4f, 8}, {3.4f, 13}));
    mesh_hoop(s, GOLD, lower, 4, 5, 0.8f);
    mesh_ball(s, plate, lower, VEC3(0, ARM_BONE_LENGTH, 0), VEC3(3.8f, 3.8f, 3.8f));
    for (int i = 0; i < 4; i++) {
        const float x = 2 * (float)i - 3;
        mesh_horn(s, plate, lower, VEC3(x, ARM_BONE_LENGTH, -3), VEC3(x, ARM_BONE_LENGTH + 8, 0),
                  VEC3(x, ARM_BONE_LENGTH, 3.4f), 1.2f, 1);
    }
}

static void leg(const rasterizer *s, surface plate, transform thigh, transform shin,
                transform foot) {
    mesh_limb(s, MAIL, thigh, VEC3(0, 0, 0), VEC3(0, LEG_BONE_LENGTH, 0), 6.2f, 4.4f);
    mesh_ball(s, plate, thigh, VEC3(0, 11, 1.5f), VEC3(5.8f, 9, 5.6f));
    mesh_sweep(s, plate, shin, (sweep){.facets = 6},
               POINTS({4.4f, 1}, {5.8f, 7}, {4.8f, 13}, {3.8f, 18}, {5, 21}));
    mesh_ball(s, GOLD, shin, VEC3(0, 0, 2), VEC3(5, 4.2f, 4.4f));
    mesh_ball(s, plate, shin, VEC3(0, 0, 4), VEC3(3.6f, 3.2f, 3.6f));
    mesh_hoop(s, GOLD, shin, 18, 3.9f, 0.7f);
    mesh_sweep(s, plate, transform_scale(transform_move(foot, 0, 0, 3), 1, 1, 1.9f),
               (sweep){.facets = 6}, POINTS({6.2f, 0}, {6, 2}, {3.6f, 5.5f}, {0, 7}));
}

void armour_suit(const rasterizer *s, surface plate, surface cloth, const skeleton *b) {
    armour_cuirass(s, plate, b->chest);
    const transform skirt = transform_scale(b->hips, 1, 1, 0.75f);
    mesh_lathe(s, plate, skirt, POINTS({11, 0}, {14.5f, -6}, {13, -6.2f}, {16.5f, -13}));
    mesh_hoop(s, GOLD, skirt, -13, 16.2f, 0.8f);
    mesh_sweep(s, cloth, transform_turn(skirt, 180, 0, 0),
               (sweep){.gap = 156, .folds = 20, .depth = 0.04f},
               POINTS({12.5f, -1}, {18, -9}, {19.5f, -16}, {19, -29}));
    mesh_sweep(s, GOLD, transform_turn(skirt, 180, 0, 0), (sweep){.gap = 156},
               POINTS({20, -27}, {20, -29.5f}));
    for (int i = 0; i < 2; i++) {
        armour_pauldron(s, plate, armour_shoulder(b, i), i ? 1 : -1);
        arm(s, plate, b->arms[i], b->forearms[i]);
        leg(s, plate, b->thighs[i], b->shins[i], b->feet[i]);
    }
}

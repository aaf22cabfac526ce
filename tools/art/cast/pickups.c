// What lies about to be picked up. A glint comes and goes on each, to tell it from the furniture.
#include "cast/armour.h"
#include "cast/arms.h"
#include "cast/magic.h"
#include "cast/skins.h"
#include "cast/solid.h"
#include "noise.h"
#include "picture.h"
#include "wave.h"

enum { FRAMES = 6 };

static stage display(canvas *c, float scale, float margin) {
    stage s = stage_floor(c, scale, margin);
    s.exposure = 1;
    return s;
}

static void show(const stage *s, vec glint) {
    static const float radii[FRAMES] = {0, 0, 0, 3, 6, 3};
    stage_finish(s);
    const point at = stage_project(s, glint);
    if (radii[s->canvas->frame] > 0) {
        magic_star(s->canvas, RAMP_MARBLE,
                   (point){(float)(int)at.x + 0.5f, (float)(int)at.y + 0.5f},
                   radii[s->canvas->frame]);
    }
}

// Hangs in the air at `height`, bobbing.
static joint hover(const canvas *c, float height) {
    return joint_move(JOINT_WORLD, 0, height + 1.5f * wave_sine(canvas_phase(c)), 0);
}

static void flask(const stage *s, joint j) {
    solid_lathe(s, RUBY, j, POINTS({5, 0}, {9, 3}, {11, 8}, {11, 12}, {9.4f, 16}));
    solid_lathe(s, (skin){RAMP_WATER, 12, 1, 0}, j,
                POINTS({9.4f, 16}, {6, 19.5f}, {3.4f, 21}, {3.2f, 26}, {4.6f, 27}));
    solid_lathe(s, (skin){RAMP_OAK, 11, 0, 2}, j, POINTS({2.6f, 27}, {3.2f, 31}, {0, 31}));
    solid_hoop(s, GOLD, j, 22, 3.6f, 1);
}

static void vial(canvas *c, uint32_t seed) {
    (void)seed;
    const stage s = display(c, 0.86f, 3);
    flask(&s, joint_scale(JOINT_WORLD, 0.75f, 1, 0.75f));
    show(&s, VEC(-3, 14, 7));
}

static void potion(canvas *c, uint32_t seed) {
    (void)seed;
    const stage s = display(c, 1.35f, 4);
    flask(&s, JOINT_WORLD);
    solid_hoop(&s, GOLD, JOINT_WORLD, 1, 7, 1.4f);
    const joint heart = joint_move(JOINT_WORLD, 0, 10.5f, 11);
    solid_slab(&s, BONE, heart, 0.8f,
               POINTS({0, -4.6f}, {4.6f, 0.4f}, {4.2f, 3}, {2, 3.8f}, {0, 2}, {-2, 3.8f},
                      {-4.2f, 3}, {-4.6f, 0.4f}));
    for (int i = -1; i <= 1; i += 2) {
        solid_horn(&s, GOLD, joint_scale(JOINT_WORLD, (float)i, 1, 1), VEC(3, 23, 0),
                   VEC(15, 27, 0), VEC(10.5f, 13, 0), 1, 1);
    }
    show(&s, VEC(-6, 16, 7));
}

static void quiver(canvas *c, uint32_t seed) {
    const stage s = display(c, 1, 4);
    const joint j = joint_turn(joint_move(JOINT_WORLD, -7, 2, 0), 0, 0, -22);
    solid_lathe(&s, (skin){RAMP_IVY, 10, 0.3f, 1}, j, POINTS({0, -1}, {5, 0}, {6, 4}, {7, 25}));
    solid_hoop(&s, GOLD, j, 25, 6.8f, 1.4f);
    solid_hoop(&s, GOLD, j, 4, 5.8f, 1.2f);
    solid_slab(&s, GOLD, joint_move(j, 0, 15, 6.4f), 1, POINTS({0, -5}, {3, 0}, {0, 5}, {-3, 0}));
    solid_horn(&s, WOOD, j, VEC(6, 23, 0), VEC(20, 14, 0), VEC(5, 5, 0), 1.2f, 1.2f);
    for (int i = -2; i <= 2; i++) {
        const vec nock = {4.2f * (float)i, 40 + 3 * noise_white(seed, i, 0), i % 2 ? 3 : -1};
        arms_bolt(&s, joint_scale(joint_aim(joint_place(j, nock), j.origin), 0.9f, 0.8f, 0.9f));
    }
    show(&s, joint_place(j, VEC(-4, 25, 6)));
}

static void armour(canvas *c, uint32_t seed) {
    (void)seed;
    const stage s = display(c, 1, 6);
    const skin enamel = {RAMP_LAPIS, 9.5f, 1, 0.4f};
    armour_cuirass(&s, BRIGHT_STEEL, joint_move(JOINT_WORLD, 0, 5, 0));
    solid_lathe(&s, enamel, joint_scale(JOINT_WORLD, 1, 1, 0.75f), POINTS({11, 4}, {15, -2}));
    armour_pauldron(&s, enamel, joint_move(JOINT_WORLD, -16, 27, 0), -1);
    armour_pauldron(&s, enamel, joint_move(JOINT_WORLD, 16, 27, 0), 1);
    show(&s, VEC(-8, 27, 10));
}

static void coin(const stage *s, joint j) {
    solid_lathe(s, GOLD, j, POINTS({4.2f, -0.8f}, {4.8f, 0}, {4.4f, 1}, {3.4f, 0.6f}, {0, 1}));
}

static void coins(canvas *c, uint32_t seed) {
    static const struct {
        float x, z;
        int count;
    } stacks[] = {{0, -4, 9}, {-9, 0, 5}, {9, -1, 6}, {-3, 7, 2}};
    stage s = display(c, 1.1f, 4);
    s.exposure = -0.5f;
    for (int i = 0; i < (int)COUNT_OF(stacks); i++) {
        for (int n = 0; n < stacks[i].count; n++) {
            const joint j = joint_move(JOINT_WORLD, stacks[i].x + noise_white(seed, i, n),
                                       1 + 2 * (float)n, stacks[i].z);
            coin(&s, joint_turn(j, 0, 12, 0));
        }
    }
    coin(&s, joint_turn(joint_move(JOINT_WORLD, 6, 4.5f, 8), -20, 66, 0));
    show(&s, VEC(-2, 17, 0));
}

static void treasure(canvas *c, uint32_t seed) {
    const stage s = display(c, 1, 5);
    const skin lacquer = {RAMP_CRIMSON, 6.5f, 0.3f, 1.5f};
    const joint chest = joint_turn(JOINT_WORLD, -18, 6, 0);
    const joint lid = joint_turn(joint_move(chest, 0, 16, -10), 0, -14, 0);
    solid_box(&s, lacquer, chest, VEC(0, 8, 0), VEC(18, 8, 10));
    solid_box(&s, GOLD, chest, VEC(0, 15, 0), VEC(18.8f, 1.3f, 10.8f));
    solid_box(&s, GOLD, lid, VEC(0, 10, 0), VEC(18.6f, 10, 1.5f));
    solid_box(&s, lacquer, lid, VEC(0, 10, 0.6f), VEC(16, 7.6f, 1.5f));
    solid_box(&s, GOLD, chest, VEC(0, 10, 10.5f), VEC(3, 4, 1));
    solid_box(&s, HOLLOW, chest, VEC(0, 9.5f, 11.4f), VEC(0.8f, 1.6f, 0.5f));
    for (int i = -1; i <= 1; i += 2) {
        solid_box(&s, GOLD, chest, VEC(13 * (float)i, 8, 0), VEC(1.8f, 8.4f, 10.7f));
    }
    for (int i = 0; i < 50; i++) {
        const float x = 14 * noise_white(seed, i, 0);
        const float z = 7 * noise_white(seed, i, 1);
        const joint j = joint_move(chest, x, 22 - x * x / 45 - z / 3, z);
        coin(&s, joint_scale(joint_turn(j, 0, 35, 40 * noise_white(seed, i, 2)), 0.65f, 1, 0.65f));
    }
    static const ramp gems[] = {RAMP_TEAL, RAMP_CRIMSON, RAMP_LAPIS};
    for (int i = -1; i <= 1; i++) {
        const joint j =
            joint_turn(joint_move(chest, 8 * (float)i, i ? 18 : 21, 7), 0, 10, -25 * (float)i);
        solid_crystal(&s, (skin){gems[i + 1], 10, 1, 0}, j, 3.2f, 8);
    }
    show(&s, VEC(-6, 25, 6));
}

// Each key has a bow of its own shape, for those who cannot tell the colours apart.
static void key(canvas *c, ramp material, int corners) {
    const stage s = display(c, 1, 2);
    const skin metal = {material, 10, 0.9f, 0};
    const joint j = joint_turn(hover(c, 18), 24 * wave_sine(canvas_phase(c)), 0, 0);
    for (int i = 0; i < corners; i++) {
        const point from = wave_orbit((point){0, 9}, 7, (float)i / (float)corners);
        const point to = wave_orbit((point){0, 9}, 7, (float)(i + 1) / (float)corners);
        solid_limb(&s, metal, j, VEC(from.x, from.y, 0), VEC(to.x, to.y, 0), 2, 2);
    }
    solid_limb(&s, metal, j, VEC(0, 2, 0), VEC(0, -14, 0), 1.9f, 1.9f);
    solid_hoop(&s, metal, j, -1, 2.4f, 1.2f);
    solid_box(&s, metal, j, VEC(4, -12.5f, 0), VEC(4, 1.6f, 1.3f));
    solid_box(&s, metal, j, VEC(3.5f, -7.5f, 0), VEC(3.5f, 1.6f, 1.3f));
    show(&s, VEC(-4, 30, 2));
}

static void key_red(canvas *c, uint32_t seed) {
    (void)seed;
    key(c, RAMP_CRIMSON, 3);
}

static void key_blue(canvas *c, uint32_t seed) {
    (void)seed;
    key(c, RAMP_LAPIS, 4);
}

static void key_gold(canvas *c, uint32_t seed) {
    (void)seed;
    key(c, RAMP_BRASS, 16);
}

static void sword(canvas *c, uint32_t seed) {
    (void)seed;
    const stage s = display(c, 1, 2);
    arms_sword(&s, joint_turn(joint_move(hover(c, 11), -16, 0, 0), 0, 0, -45));
    show(&s, VEC(8, 36, 0));
}

static void crossbow(canvas *c, uint32_t seed) {
    (void)seed;
    const stage s = display(c, 0.72f, 2);
    arms_crossbow(&s, joint_turn(joint_move(hover(c, 25), -18, 0, 0), 0, -10, -45), 1);
    show(&s, VEC(14, 56, 4));
}

static void cannon(canvas *c, uint32_t seed) {
    (void)seed;
    const stage s = display(c, 0.72f, 2);
    const joint level = joint_turn(joint_move(hover(c, 18), -20, 0, 0), -24, 0, -76);
    arms_cannon(&s, joint_turn(level, -80, 0, 0));
    show(&s, VEC(-6, 30, 6));
}

static const picture pictures[] = {
    {"item_vial", vial, 24, 32, FRAMES, EDGES_SPRITE, 331},
    {"item_potion", potion, 40, 48, FRAMES, EDGES_SPRITE, 332},
    {"item_quiver", quiver, 44, 50, FRAMES, EDGES_SPRITE, 333},
    {"item_armour", armour, 58, 44, FRAMES, EDGES_SPRITE, 334},
    {"item_coins", coins, 36, 30, FRAMES, EDGES_SPRITE, 335},
    {"item_treasure", treasure, 48, 46, FRAMES, EDGES_SPRITE, 336},
    {"item_key_red", key_red, 24, 42, FRAMES, EDGES_SPRITE, 337},
    {"item_key_blue", key_blue, 24, 42, FRAMES, EDGES_SPRITE, 338},
    {"item_key_gold", key_gold, 24, 42, FRAMES, EDGES_SPRITE, 339},
    {"item_sword", sword, 52, 54, FRAMES, EDGES_SPRITE, 340},
    {"item_crossbow", crossbow, 64, 64, FRAMES, EDGES_SPRITE, 341},
    {"item_cannon", cannon, 64, 40, FRAMES, EDGES_SPRITE, 342},
};

const collection cast_pickups = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};

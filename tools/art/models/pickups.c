// The items that the player picks up. Each glints, so that it does not look like scenery.
#include "image_defs.h"
#include "models/armour.h"
#include "models/effects.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "models/weapons.h"
#include "noise.h"
#include "trig.h"

enum { FRAMES = 6 };

static rasterizer display(canvas *c, float scale, float margin) {
    rasterizer s = raster_for_sprite(c, scale, margin);
    s.exposure = 1;
    return s;
}

static void show(const rasterizer *s, vec3 glint) {
    static const float radii[FRAMES] = {0, 0, 0, 3, 6, 3};
    raster_finish(s);
    const point at = raster_project(s, glint);
    if (radii[s->canvas->frame] > 0) {
        effect_star(s->canvas, RAMP_MARBLE,
                    (point){(float)(int)at.x + 0.5f, (float)(int)at.y + 0.5f},
                    radii[s->canvas->frame]);
    }
}

// Hangs in the air at `height`, bobbing.
static transform hover(const canvas *c, float height) {
    return transform_move(TRANSFORM_IDENTITY, 0, height + 1.5f * trig_sine(canvas_phase(c)), 0);
}

static void flask(const rasterizer *s, transform j) {
    mesh_lathe(s, RUBY, j, POINTS({5, 0}, {9, 3}, {11, 8}, {11, 12}, {9.4f, 16}));
    mesh_lathe(s, (surface){RAMP_WATER, 12, 1, 0}, j,
               POINTS({9.4f, 16}, {6, 19.5f}, {3.4f, 21}, {3.2f, 26}, {4.6f, 27}));
    mesh_lathe(s, (surface){RAMP_OAK, 11, 0, 2}, j, POINTS({2.6f, 27}, {3.2f, 31}, {0, 31}));
    mesh_hoop(s, GOLD, j, 22, 3.6f, 1);
}

static void vial(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = display(c, 0.86f, 3);
    flask(&s, transform_scale(TRANSFORM_IDENTITY, 0.75f, 1, 0.75f));
    show(&s, VEC3(-3, 14, 7));
}

static void potion(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = display(c, 1.35f, 4);
    flask(&s, TRANSFORM_IDENTITY);
    mesh_hoop(&s, GOLD, TRANSFORM_IDENTITY, 1, 7, 1.4f);
    const transform heart = transform_move(TRANSFORM_IDENTITY, 0, 10.5f, 11);
    mesh_slab(&s, BONE, heart, 0.8f,
              POINTS({0, -4.6f}, {4.6f, 0.4f}, {4.2f, 3}, {2, 3.8f}, {0, 2}, {-2, 3.8f}, {-4.2f, 3},
                     {-4.6f, 0.4f}));
    for (int i = -1; i <= 1; i += 2) {
        mesh_horn(&s, GOLD, transform_scale(TRANSFORM_IDENTITY, (float)i, 1, 1), VEC3(3, 23, 0),
                  VEC3(15, 27, 0), VEC3(10.5f, 13, 0), 1, 1);
    }
    show(&s, VEC3(-6, 16, 7));
}

static void quiver(canvas *c, uint32_t seed) {
    const rasterizer s = display(c, 1, 4);
    const transform j = transform_turn(transform_move(TRANSFORM_IDENTITY, -7, 2, 0), 0, 0, -22);
    mesh_lathe(&s, (surface){RAMP_IVY, 10, 0.3f, 1}, j, POINTS({0, -1}, {5, 0}, {6, 4}, {7, 25}));
    mesh_hoop(&s, GOLD, j, 25, 6.8f, 1.4f);
    mesh_hoop(&s, GOLD, j, 4, 5.8f, 1.2f);
    mesh_slab(&s, GOLD, transform_move(j, 0, 15, 6.4f), 1,
              POINTS({0, -5}, {3, 0}, {0, 5}, {-3, 0}));
    mesh_horn(&s, WOOD, j, VEC3(6, 23, 0), VEC3(20, 14, 0), VEC3(5, 5, 0), 1.2f, 1.2f);
    for (int i = -2; i <= 2; i++) {
        const vec3 nock = {4.2f * (float)i, 40 + 3 * noise_white(seed, i, 0), i % 2 ? 3 : -1};
        weapon_bolt(&s, transform_scale(transform_aim(transform_point(j, nock), j.origin), 0.9f,
                                        0.8f, 0.9f));
    }
    show(&s, transform_point(j, VEC3(-4, 25, 6)));
}

static void armour(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = display(c, 1, 6);
    const surface enamel = {RAMP_LAPIS, 9.5f, 1, 0.4f};
    armour_cuirass(&s, BRIGHT_STEEL, transform_move(TRANSFORM_IDENTITY, 0, 5, 0));
    mesh_lathe(&s, enamel, transform_scale(TRANSFORM_IDENTITY, 1, 1, 0.75f),
               POINTS({11, 4}, {15, -2}));
    armour_pauldron(&s, enamel, transform_move(TRANSFORM_IDENTITY, -16, 27, 0), -1);
    armour_pauldron(&s, enamel, transform_move(TRANSFORM_IDENTITY, 16, 27, 0), 1);
    show(&s, VEC3(-8, 27, 10));
}

static void coin(const rasterizer *s, transform j) {
    mesh_lathe(s, GOLD, j, POINTS({4.2f, -0.8f}, {4.8f, 0}, {4.4f, 1}, {3.4f, 0.6f}, {0, 1}));
}

static void coins(canvas *c, uint32_t seed) {
    static const struct {
        float x, z;
        int count;
    } stacks[] = {{0, -4, 9}, {-9, 0, 5}, {9, -1, 6}, {-3, 7, 2}};
    rasterizer s = display(c, 1.1f, 4);
    s.exposure = -0.5f;
    for (int i = 0; i < (int)COUNT_OF(stacks); i++) {
        for (int n = 0; n < stacks[i].count; n++) {
            const transform j =
                transform_move(TRANSFORM_IDENTITY, stacks[i].x + noise_white(seed, i, n),
                               1 + 2 * (float)n, stacks[i].z);
            coin(&s, transform_turn(j, 0, 12, 0));
        }
    }
    coin(&s, transform_turn(transform_move(TRANSFORM_IDENTITY, 6, 4.5f, 8), -20, 66, 0));
    show(&s, VEC3(-2, 17, 0));
}

static void treasure(canvas *c, uint32_t seed) {
    const rasterizer s = display(c, 1, 5);
    const surface lacquer = {RAMP_CRIMSON, 6.5f, 0.3f, 1.5f};
    const transform chest = transform_turn(TRANSFORM_IDENTITY, -18, 6, 0);
    const transform lid = transform_turn(transform_move(chest, 0, 16, -10), 0, -14, 0);
    mesh_box(&s, lacquer, chest, VEC3(0, 8, 0), VEC3(18, 8, 10));
    mesh_box(&s, GOLD, chest, VEC3(0, 15, 0), VEC3(18.8f, 1.3f, 10.8f));
    mesh_box(&s, GOLD, lid, VEC3(0, 10, 0), VEC3(18.6f, 10, 1.5f));
    mesh_box(&s, lacquer, lid, VEC3(0, 10, 0.6f), VEC3(16, 7.6f, 1.5f));
    mesh_box(&s, GOLD, chest, VEC3(0, 10, 10.5f), VEC3(3, 4, 1));
    mesh_box(&s, HOLLOW, chest, VEC3(0, 9.5f, 11.4f), VEC3(0.8f, 1.6f, 0.5f));
    for (int i = -1; i <= 1; i += 2) {
        mesh_box(&s, GOLD, chest, VEC3(13 * (float)i, 8, 0), VEC3(1.8f, 8.4f, 10.7f));
    }
    for (int i = 0; i < 50; i++) {
        const float x = 14 * noise_white(seed, i, 0);
        const float z = 7 * noise_white(seed, i, 1);
        const transform j = transform_move(chest, x, 22 - x * x / 45 - z / 3, z);
        coin(&s, transform_scale(transform_turn(j, 0, 35, 40 * noise_white(seed, i, 2)), 0.65f, 1,
                                 0.65f));
    }
    static const ramp gems[] = {RAMP_TEAL, RAMP_CRIMSON, RAMP_LAPIS};
    for (int i = -1; i <= 1; i++) {
        const transform j = transform_turn(transform_move(chest, 8 * (float)i, i ? 18 : 21, 7), 0,
                                           10, -25 * (float)i);
        mesh_crystal(&s, (surface){gems[i + 1], 10, 1, 0}, j, 3.2f, 8);
    }
    show(&s, VEC3(-6, 25, 6));
}

// Each key has a bow of its own shape, for those who cannot tell the colours apart.
static void key(canvas *c, ramp material, int corners) {
    const rasterizer s = display(c, 1, 2);
    const surface metal = {material, 10, 0.9f, 0};
    const transform j = transform_turn(hover(c, 18), 24 * trig_sine(canvas_phase(c)), 0, 0);
    for (int i = 0; i < corners; i++) {
        const point from = trig_circle_point((point){0, 9}, 7, (float)i / (float)corners);
        const point to = trig_circle_point((point){0, 9}, 7, (float)(i + 1) / (float)corners);
        mesh_limb(&s, metal, j, VEC3(from.x, from.y, 0), VEC3(to.x, to.y, 0), 2, 2);
    }
    mesh_limb(&s, metal, j, VEC3(0, 2, 0), VEC3(0, -14, 0), 1.9f, 1.9f);
    mesh_hoop(&s, metal, j, -1, 2.4f, 1.2f);
    mesh_box(&s, metal, j, VEC3(4, -12.5f, 0), VEC3(4, 1.6f, 1.3f));
    mesh_box(&s, metal, j, VEC3(3.5f, -7.5f, 0), VEC3(3.5f, 1.6f, 1.3f));
    show(&s, VEC3(-4, 30, 2));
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
    const rasterizer s = display(c, 1, 2);
    weapon_sword(&s, transform_turn(transform_move(hover(c, 11), -16, 0, 0), 0, 0, -45));
    show(&s, VEC3(8, 36, 0));
}

static void crossbow(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = display(c, 0.72f, 2);
    weapon_crossbow(&s, transform_turn(transform_move(hover(c, 25), -18, 0, 0), 0, -10, -45), 1);
    show(&s, VEC3(14, 56, 4));
}

static void cannon(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = display(c, 0.72f, 2);
    const transform level = transform_turn(transform_move(hover(c, 18), -20, 0, 0), -24, 0, -76);
    weapon_cannon(&s, transform_turn(level, -80, 0, 0));
    show(&s, VEC3(-6, 30, 6));
}

static const image_def images[] = {
    {"item_vial", vial, 24, 32, FRAMES, WRAP_NONE, 331},
    {"item_potion", potion, 40, 48, FRAMES, WRAP_NONE, 332},
    {"item_quiver", quiver, 44, 50, FRAMES, WRAP_NONE, 333},
    {"item_armour", armour, 58, 44, FRAMES, WRAP_NONE, 334},
    {"item_coins", coins, 36, 30, FRAMES, WRAP_NONE, 335},
    {"item_treasure", treasure, 48, 46, FRAMES, WRAP_NONE, 336},
    {"item_key_red", key_red, 24, 42, FRAMES, WRAP_NONE, 337},
    {"item_key_blue", key_blue, 24, 42, FRAMES, WRAP_NONE, 338},
    {"item_key_gold", key_gold, 24, 42, FRAMES, WRAP_NONE, 339},
    {"item_sword", sword, 52, 54, FRAMES, WRAP_NONE, 340},
    {"item_crossbow", crossbow, 64, 64, FRAMES, WRAP_NONE, 341},
    {"item_cannon", cannon, 64, 40, FRAMES, WRAP_NONE, 342},
};

const collection cast_pickups = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

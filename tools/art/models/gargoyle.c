// The gargoyle: a horned imp of green stone on a bat's wings.
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "noise.h"

#define HIDE ((surface){RAMP_SLATE, 12, 0.25f, 1.3f})
#define MEMBRANE ((surface){RAMP_TERRACOTTA, 9.5f, 0, 1.2f})

// Texels to a unit. It is seen from nearer than anything else.
#define DETAIL 1.5f

enum { FINGERS = 4, SCALLOP_STEPS = 6, STONES = 14 };

typedef struct {
    float height, roll;
    float flap;  ///< Degrees that the wings are raised.
    float gape;  ///< How far the jaw has dropped.
    float lunge; ///< From 0 to 1, as it comes at the viewer with its claws out.
} flight;

static void wing(const rasterizer *s, transform shoulder, float flap) {
    static const vec3 tips[FINGERS] = {{31, -2, 2}, {23, -17, -3}, {8, -23, 1}, {-16, -22, -4}};
    const transform arm = transform_turn(shoulder, 10, 0, flap);
    const transform wrist = transform_turn(transform_move(arm, 18, 9, 0), 0, 0, 0.3f * flap);
    const vec3 hub = {0, 0, 0};
    mesh_horn(s, HIDE, arm, hub, VEC3(10, 0, 0), VEC3(18, 9, 0), 2.8f, 1.8f);
    mesh_horn(s, BONE, wrist, hub, VEC3(0, 5, 0), VEC3(-3, 7, 0), 1.6f, 0.3f);
    mesh_facet(s, MEMBRANE, TRANSFORM_IDENTITY, wrist.origin,
               transform_point(wrist, tips[FINGERS - 1]), arm.origin);
    for (int i = 0; i + 1 < FINGERS; i++) {
        mesh_limb(s, HIDE, wrist, hub, tips[i], 1.6f, 0.6f);
        const vec3 via = vec_lerp(vec_lerp(tips[i], tips[i + 1], 0.5f), VEC3(0, 0, -12), 0.38f);
        vec3 behind = tips[i];
        for (int step = 1; step <= SCALLOP_STEPS; step++) {
            const float fraction = (float)step / SCALLOP_STEPS;
            const vec3 at = vec_lerp(vec_lerp(tips[i], via, fraction),
                                     vec_lerp(via, tips[i + 1], fraction), fraction);
            mesh_facet(s, MEMBRANE, wrist, hub, behind, at);
            behind = at;
        }
    }
}

static void head(const rasterizer *s, transform j, float gape, surface eye) {
    mesh_ball(s, HIDE, j, VEC3(0, 1, 0), VEC3(8, 7, 7));
    mesh_ball(s, HIDE, j, VEC3(0, -1.4f, 6), VEC3(4.4f, 2.2f, 3.4f));
    mesh_ball(s, (surface){RAMP_CRIMSON, 5, 0, 0}, j, VEC3(0, -4 - gape / 2, 4.5f),
              VEC3(4.6f, 1.6f + gape / 2, 3));
    mesh_ball(s, HIDE, j, VEC3(0, -6.4f - gape, 4), VEC3(4.4f, 1.8f, 4));
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(j, (float)i, 1, 1);
        mesh_limb(s, HOLLOW, half, VEC3(2.6f, 1.6f, 5.6f), VEC3(5, 2.6f, 4.6f), 2, 2);
        mesh_limb(s, eye, half, VEC3(2.8f, 1.6f, 7.2f), VEC3(4.8f, 2.4f, 6.2f), 1.1f, 1.1f);
        mesh_limb(s, HIDE, half, VEC3(1, 3, 7.4f), VEC3(6, 5.6f, 5.4f), 1.2f, 1.4f);
        mesh_limb(s, BONE, half, VEC3(2.8f, -3, 8.4f), VEC3(2.6f, -6.6f, 9), 1.1f, 0.3f);
        mesh_horn(s, BONE, half, VEC3(4, 6, 1), VEC3(10, 11, 1), VEC3(5.5f, 17, 2), 2.3f, 0.4f);
        mesh_blade(s, HIDE, transform_turn(transform_move(half, 6, 1, 0), 0, 0, -66), 3, 11);
    }
}

static void talons(const rasterizer *s, transform j, vec3 from, vec3 via, vec3 to, float girth) {
    mesh_limb(s, HIDE, j, from, via, girth, 2);
    mesh_limb(s, HIDE, j, via, to, 2, 1.7f);
    const transform paw = transform_move(j, to.x, to.y, to.z);
    for (int i = -1; i <= 1; i++) {
        const float x = 3 * (float)i;
        mesh_horn(s, BONE, paw, VEC3(0, 0, 0), VEC3(x, 0, 4), VEC3(x, -5, 4), 1.2f, 0.4f);
    }
}

static void paint(canvas *c, flight f, float flash) {
    rasterizer s = raster_for_sprite(c, DETAIL * (1 + 0.14f * f.lunge), 6);
    s.exposure = flash;
    const transform trunk =
        transform_turn(transform_move(TRANSFORM_IDENTITY, 0, f.height, 0), 0, 0, f.roll);
    mesh_limb(&s, HIDE, trunk, VEC3(0, 0, 0), VEC3(0, -13, -2), 7, 4);
    mesh_horn(&s, HIDE, trunk, VEC3(0, -14, -4), VEC3(-4, -38, -6), VEC3(11, -31 + f.flap / 10, -6),
              2.4f, 0.9f);
    mesh_blade(&s, HIDE,
               transform_turn(transform_move(trunk, 10, -31 + f.flap / 10, -6), 0, 0, -60), 2.8f,
               8);
    head(&s, transform_move(trunk, 0, 10 - 3 * f.lunge, 6), f.gape, EMBER);
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(trunk, (float)i, 1, 1);
        mesh_ball(&s, HIDE, half, VEC3(3.6f, -1, 4), VEC3(4.2f, 3.6f, 3.6f));
        wing(&s, transform_move(half, 5, 4, -4), f.flap);
        talons(&s, half, VEC3(8, 2, 2), VEC3(13 + 2 * f.lunge, -5, 5),
               vec_lerp(VEC3(9, -9, 11), VEC3(17, 2, 16), f.lunge), 3.2f);
        talons(&s, half, VEC3(3, -14, 0), VEC3(9, -16, 6),
               VEC3(6 + 4 * f.lunge, -24 + 4 * f.lunge, 4), 3.6f);
    }
    raster_finish(&s);
}

static void walk(canvas *c, uint32_t seed) {
    static const flight beats[WALK_FRAMES] = {
        {34, 0, 36, 1, 0}, {36, 2, 6, 1, 0}, {40, 0, -30, 2, 0}, {37, -2, 0, 2, 0}};
    (void)seed;
    paint(c, beats[c->frame], 0);
}

static void attack(canvas *c, uint32_t seed) {
    static const flight swoop[ATTACK_FRAMES] = {
        {42, 5, 28, 3, 0.2f}, {40, -5, 44, 5, 0.5f}, {33, 0, -22, 6, 1}};
    (void)seed;
    paint(c, swoop[c->frame], 0);
}

static void pain(canvas *c, uint32_t seed) {
    (void)seed;
    paint(c, (flight){38, 20, 26, 5, 0}, PAIN_FLASH);
}

// It turns back to stone in the air, and comes down in pieces.
static void rubble(canvas *c, uint32_t seed, float collapse) {
    const rasterizer s = raster_for_sprite(c, DETAIL, 9);
    const float aloft = 1 - collapse * collapse;
    for (int i = 0; i < STONES; i++) {
        const float x = 30 * noise_white(seed, i, 0) * (0.6f + 0.4f * collapse);
        const float y = 3 + aloft * (30 + 22 * noise_white(seed, i, 1));
        const transform at = transform_move(TRANSFORM_IDENTITY, x, y, 8 * noise_white(seed, i, 2));
        const float size = 4.5f + 1.5f * noise_white(seed, i, 3);
        mesh_sweep(&s, HIDE, transform_turn(at, 50 * (float)i, 30, 70 * (float)i + 90 * collapse),
                   (sweep){.facets = 5},
                   POINTS({0, -size}, {size, -2}, {0.8f * size, 2}, {0, 0.8f * size}));
    }
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(TRANSFORM_IDENTITY, (float)i, 1, 1);
        const transform shoulder = transform_move(half, 10, 6 + 34 * aloft, -6);
        wing(&s, transform_turn(shoulder, 35 * collapse, (i < 0 ? -72 : -50) * collapse, 0),
             i < 0 ? 20 * aloft : 32);
    }
    head(&s,
         transform_turn(transform_move(TRANSFORM_IDENTITY, -3, 8 + 46 * aloft, 12), 0, 0,
                        35 * collapse),
         2, HOLLOW);
    raster_finish(&s);
}

static void death(canvas *c, uint32_t seed) {
    if (c->frame == 0) {
        paint(c, (flight){38, -16, 40, 6, 0.5f}, PAIN_FLASH);
        effect_sparks(c, seed, RAMP_FIRE, (point){96, 96}, 54, 0.6f);
    } else {
        rubble(c, seed, 0.2f + 0.2f * (float)c->frame);
    }
}

static const image_def images[] = {ENEMY_IMAGES("gargoyle", 192, 156, ATTACK_FRAMES, 303)};

const collection cast_gargoyle = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

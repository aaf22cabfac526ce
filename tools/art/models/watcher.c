// The watcher: a great eye in a cluster of amethyst. Its iris goes from blue to fire as it charges.
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "noise.h"
#include "trig.h"

#define AMETHYST ((surface){RAMP_VIOLET, 8.5f, 0.9f, 0.8f})
#define ROCK ((surface){RAMP_BASALT, 9, 0.1f, 2})

enum { MARGIN = 4, EYE_HEIGHT = 64, EYE_RADIUS = 16, RAYS = 9, SHARDS = 11 };

// Its attack is slow, so it has more frames: these, and then the flash and a spent look.
enum { CHARGING = 4 };

typedef struct {
    float glance; ///< Degrees to the right.
    float open;   ///< Degrees that each lid is drawn back.
    float charge; ///< From 0 to 1.
    float collapse;
} gaze;

static void roots(const rasterizer *s, uint32_t seed, float collapse) {
    mesh_sweep(s, ROCK, transform_scale(TRANSFORM_IDENTITY, 1, 1, 0.7f), (sweep){.facets = 9},
               POINTS({25, 0}, {21, 6}, {11, 11}, {0, 12}));
    mesh_crystal(s, AMETHYST, transform_move(TRANSFORM_IDENTITY, 0, 6, -2), 8.5f,
                 50 - 30 * collapse);
    for (int i = 0; i < SHARDS; i++) {
        const transform spoke = transform_turn(TRANSFORM_IDENTITY, 137.5f * (float)i, 0, 0);
        const float out = (float)i / SHARDS;
        const float length = (36 - 22 * out + 4 * noise_white(seed, i, 0)) * (1 - 0.45f * collapse);
        mesh_crystal(s, AMETHYST,
                     transform_turn(transform_move(spoke, 0, 4, 6 + 9 * out), 0, 16 + 30 * out, 0),
                     5.5f - 2 * out, length);
    }
}

static void eyeball(const rasterizer *s, transform socket, gaze g) {
    const surface iris = {g.charge > 0 ? RAMP_FIRE : RAMP_AETHER, 7 + 4 * g.charge, 0, 2.5f};
    const transform ball = transform_turn(socket, g.glance, 0, 0);
    mesh_ball(s, (surface){RAMP_MARBLE, 12.5f, 0.5f, 0.5f}, ball, VEC3(0, 0, 0),
              VEC3(EYE_RADIUS, EYE_RADIUS, EYE_RADIUS));
    mesh_ball(s, HOLLOW, ball, VEC3(0, 0, 12), VEC3(9.6f, 9.6f, 4));
    mesh_ball(s, iris, ball, VEC3(0, 0, 13.4f), VEC3(8.2f, 8.2f, 3.6f));
    mesh_ball(s, HOLLOW, ball, VEC3(0, 0, 16), VEC3(2.2f, 6.4f, 1.6f));
    mesh_ball(s, (surface){RAMP_AETHER, 16, 0, 0}, socket, VEC3(-4, 4, 17), VEC3(1.5f, 1.5f, 1));
    for (int i = -1; i <= 1; i += 2) {
        const transform lid =
            transform_turn(transform_scale(socket, 1, (float)i, 1), 0, -g.open, 0);
        mesh_sweep(s, AMETHYST, lid, (sweep){.facets = 10},
                   POINTS({19, 0}, {17, 9}, {10, 16}, {0, 19}));
        mesh_hoop(s, GOLD, lid, 0, 18.4f, 1.4f);
    }
}

static void paint(canvas *c, uint32_t seed, gaze g, float flash) {
    rasterizer s = raster_for_sprite(c, 1, MARGIN);
    s.exposure = flash + 2 * g.charge - 2 * g.collapse;
    roots(&s, seed, g.collapse);
    const transform socket =
        transform_turn(transform_move(TRANSFORM_IDENTITY, 0, EYE_HEIGHT, 4), 0, -9, 0);
    if (g.collapse == 0) {
        eyeball(&s, socket, g);
    }
    for (int i = 0; i < RAYS; i++) {
        const transform spoke = transform_turn(socket, 0, 0, 31 * (float)(2 * i + 1 - RAYS) / 2);
        transform ray = transform_move(spoke, 0, 17 + 7 * g.charge + 12 * g.collapse, -3);
        ray = transform_turn(ray, 0, 0, g.collapse * (i % 2 ? 70 : -60));
        ray.origin.y += (5 - ray.origin.y) * g.collapse * g.collapse;
        ray.origin.z += 12 * g.collapse;
        mesh_crystal(&s, AMETHYST, ray, i % 2 ? 3.4f : 4.6f,
                     (i % 2 ? 14 : 22) * (1 - 0.4f * g.collapse));
    }
    raster_finish(&s);
}

static point pupil(const canvas *c) {
    return (point){(float)c->width / 2, (float)c->height - MARGIN - EYE_HEIGHT + 1};
}

static void walk(canvas *c, uint32_t seed) {
    paint(c, seed, (gaze){.glance = 20 * trig_sine(canvas_phase(c)), .open = 30}, 0);
}

static void attack(canvas *c, uint32_t seed) {
    if (c->frame > CHARGING) {
        paint(c, seed, (gaze){.open = 17, .charge = 0.1f}, 0);
        return;
    }
    const float charge = (float)(c->frame + 1) / (CHARGING + 1);
    paint(c, seed, (gaze){.open = 34 + 24 * charge, .charge = charge}, 0);
    effect_orb(c, seed, RAMP_FIRE, pupil(c), 2 + 20 * charge * charge);
    if (c->frame == CHARGING) {
        effect_star(c, RAMP_FIRE, pupil(c), 54);
    } else {
        effect_sparks(c, seed, RAMP_FIRE, pupil(c), 56, 1.1f - 0.7f * charge);
    }
}

static void pain(canvas *c, uint32_t seed) {
    paint(c, seed, (gaze){.glance = -10, .open = 9}, PAIN_FLASH);
}

static void death(canvas *c, uint32_t seed) {
    const float collapse = (float)c->frame / (DEATH_FRAMES - 1);
    paint(c, seed, (gaze){.open = 55, .collapse = collapse}, c->frame == 0 ? PAIN_FLASH : 0);
    if (c->frame == 0) {
        effect_star(c, RAMP_AETHER, pupil(c), 30);
    } else if (collapse < 1) {
        effect_cloud(c, seed, RAMP_VIOLET, pupil(c), 32, 1.15f * collapse);
        effect_sparks(c, seed, RAMP_AETHER, pupil(c), 52, 0.25f + collapse);
    }
}

static const image_def images[] = {ENEMY_IMAGES("watcher", 112, 120, CHARGING + 2, 304)};

const collection cast_watcher = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

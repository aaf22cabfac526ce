// The gale: a brass mask with puffed cheeks, in a mane of cloud, on a winged whirlwind. The tempest
// is a great one, dark and crowned. Their gust is here too.
#include "distance_functions.h"
#include "models/effects.h"
#include "models/enemy_animations.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

enum { STRANDS = 3, STRAND_LINKS = 44, FEATHERS = 8, MANE_PUFFS = 13 };

typedef struct {
    surface wind, cloud, feather, eye;
    float detail; ///< Texels to a unit.
    bool is_crowned;
} breed;

static const breed gale = {{RAMP_TEAL, 9.6f, 0.3f, 0.6f},
                           {RAMP_MARBLE, 13, 0, 0.8f},
                           {RAMP_LAPIS, 9.6f, 0.2f, 0.6f},
                           {RAMP_AETHER, 13, 0, 0},
                           .detail = 1.5f};
static const breed tempest = {
    {RAMP_VIOLET, 7.6f, 0.3f, 0.6f}, {RAMP_STORM, 12, 0, 1}, {RAMP_CRIMSON, 8.6f, 0.2f, 0.6f},
    {RAMP_FIRE, 13, 0, 0},           .detail = 2.25f,        .is_crowned = true};

typedef struct {
    float height, roll;
    float flap;   ///< Degrees that the wings are raised.
    float breath; ///< From 0 to 1, as the cheeks fill.
    float gape;   ///< The radius of the mouth.
} flight;

static vec3 on_funnel(float down, float turns, float phase, float swell) {
    const float radius = swell + 1.5f + 17 * (1 - down) * (1 - 0.6f * down);
    const point at =
        trig_circle_point((point){7 * down * trig_sine(down + phase), 0}, radius, turns);
    return VEC3(at.x, -8 - 50 * down, at.y - 4);
}

// Strands of cloud wind round a core. After a loop each has taken the next one's place.
static void funnel(const rasterizer *s, const breed *b, transform j, float phase) {
    for (int i = 0; i < STRAND_LINKS; i++) {
        const float from = (float)i / STRAND_LINKS;
        const float to = (float)(i + 1) / STRAND_LINKS;
        const vec3 near = on_funnel(from, 0, phase, 0);
        const vec3 far = on_funnel(from, 0.5f, phase, 0);
        const float radius = fabsf(far.z - near.z) / 2;
        mesh_ball(s, b->wind, j, vec_lerp(near, far, 0.5f), VEC3(radius, 3, radius));
        for (int strand = 0; strand < STRANDS; strand++) {
            const float start = ((float)strand + phase) / STRANDS;
            mesh_limb(s, b->cloud, j, on_funnel(from, start + 2 * from, phase, 1.2f),
                      on_funnel(to, start + 2 * to, phase, 1.2f), 2.1f - 1.3f * from,
                      2.1f - 1.3f * to);
        }
    }
}

static void wing(const rasterizer *s, const breed *b, transform shoulder, float flap) {
    const transform arm = transform_turn(shoulder, 8, 0, flap);
    for (int i = 0; i < FEATHERS; i++) {
        const float out = (float)i / (FEATHERS - 1);
        const transform root = transform_move(arm, 4 + 17 * out, 9 * out * (2 - out), 0.5f * out);
        const transform quill = transform_turn(root, 0, 0, -165 + (88 + 0.3f * flap) * out);
        const float length = 9 + 4 * out;
        mesh_ball(s, b->feather, quill, VEC3(0, length, 0), VEC3(3, length, 1));
        mesh_ball(s, b->cloud, quill, VEC3(0, 0.5f * length, 2), VEC3(2.8f, 0.62f * length, 1.2f));
    }
    mesh_horn(s, GOLD, arm, VEC3(0, 0, 3), VEC3(10, 11, 3), VEC3(24, 10, 3), 2.4f, 1);
}

static void mask(const rasterizer *s, const breed *b, transform j, flight f, surface eye) {
    const float cheek = 4.4f + 3 * f.breath;
    mesh_ball(s, GOLD, j, VEC3(0, 0, 0), VEC3(12, 14, 7));
    mesh_limb(s, GOLD, j, VEC3(0, 4, 7), VEC3(0, -2, 10), 1.2f, 2.2f);
    mesh_ball(s, HOLLOW, j, VEC3(0, -8, 9), VEC3(f.gape, f.gape, 1.5f));
    mesh_hoop(s, GOLD, transform_turn(transform_move(j, 0, -8, 9.5f), 0, 90, 0), 0, f.gape + 0.8f,
              1.2f);
    for (int i = -1; i <= 1; i += 2) {
        const transform half = transform_scale(j, (float)i, 1, 1);
        mesh_ball(s, GOLD, half, VEC3(3.2f + cheek, -5, 3), VEC3(cheek, cheek, cheek));
        mesh_limb(s, HOLLOW, half, VEC3(3.4f, 3, 5.6f), VEC3(7.6f, 4.8f, 4), 2.3f, 2.3f);
        mesh_limb(s, eye, half, VEC3(3.8f, 3, 7.6f), VEC3(7, 4.4f, 6.2f), 1.3f, 1.1f);
        mesh_horn(s, b->wind, half, VEC3(1.4f, 5, 8), VEC3(8, 9, 7), VEC3(14, 11, 4), 1.6f, 0.6f);
    }
    for (int i = -2; i <= 2 && b->is_crowned; i++) {
        const transform ray = transform_move(transform_turn(j, 0, 0, 24 * (float)i), 0, 11, 2);
        mesh_blade(s, GOLD, ray, 3, i % 2 ? 14 : 19);
        mesh_ball(s, eye, ray, VEC3(0, 2, 2.5f), VEC3(1.4f, 1.8f, 1));
    }
}

// Returns where the mouth is.
static point paint(canvas *c, const breed *b, flight f, float flash) {
    rasterizer s = raster_for_sprite(c, b->detail, 3);
    s.exposure = flash;
    const float phase = canvas_phase(c);
    const transform trunk =
        transform_turn(transform_move(TRANSFORM_IDENTITY, 0, f.height, 0), 0, 0, f.roll);
    const float swell = 1 + 0.16f * f.breath;
    const transform head = transform_scale(transform_move(trunk, 0, 6, 16), swell, swell, swell);
    funnel(&s, b, trunk, phase);
    for (int i = 0; i < MANE_PUFFS; i++) {
        const float turns = (float)i / MANE_PUFFS;
        const point at = trig_circle_point((point){0, 1}, 15.5f, turns);
        const float size = 5.6f + 0.9f * trig_sine(5 * turns + phase);
        mesh_ball(&s, b->cloud, head, VEC3(at.x, at.y, -5 + (float)(i % 2)),
                  VEC3(size, size, size));
    }
    mask(&s, b, head, f, b->eye);
    for (int i = -1; i <= 1; i += 2) {
        wing(&s, b, transform_move(transform_scale(trunk, (float)i, 1, 1), 15, 0, 2), f.flap);
    }
    raster_finish(&s);
    return raster_project(&s, transform_point(head, VEC3(0, -8, 10)));
}

// A vortex seen head on. One sees through it, between its three arms.
static void vortex(canvas *c, point center, float hollow, float radius, float phase) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = shape_offset(center, t.x, t.y);
        const float out = (shape_length(at) - hollow) / (radius - hollow);
        const float across = fractional_part(3 * trig_angle(at) + 2.2f * out + phase);
        const float width = 0.9f * (1 - out * out) * (hollow > 0 ? fminf(2 * out, 0.6f) : 1);
        if (out >= 0 && out < 1 && across < width) {
            const float edge = across / width;
            canvas_set(c, t.x, t.y,
                       edge < 0.4f ? (texel){RAMP_AETHER, 15.4f - 5 * edge, 0}
                                   : (texel){RAMP_TEAL, 18 - 11 * edge - 2 * out, 0});
        }
    }
}

static void walk(canvas *c, const breed *b) {
    static const flight beats[WALK_FRAMES] = {{61, 0, 24, 0.2f, 1.6f},
                                              {62, 2, 4, 0.3f, 1.6f},
                                              {65, 0, -20, 0.2f, 1.6f},
                                              {63, -2, 0, 0.1f, 1.6f}};
    paint(c, b, beats[c->frame], 0);
}

// It draws the air in, holds it, and blows.
static void attack(canvas *c, const breed *b, uint32_t seed) {
    static const flight breaths[ATTACK_FRAMES] = {
        {63, 0, 30, 0.5f, 3.4f}, {63, 0, 39, 1, 1}, {61, 0, -28, 0.4f, 4}};
    const point mouth = paint(c, b, breaths[c->frame], c->frame == 1 ? 1 : 0);
    if (c->frame == ATTACK_FRAMES - 1) {
        vortex(c, mouth, 3 * b->detail, 22 * b->detail, 0);
    } else {
        effect_sparks(c, seed, RAMP_AETHER, mouth, 52 * b->detail, c->frame ? 0.7f : 0.85f);
    }
}

static void pain(canvas *c, const breed *b) {
    paint(c, b, (flight){62, 14, 26, 0, 4}, PAIN_FLASH);
}

// The wind scatters, and the mask and a few feathers fall.
static void death(canvas *c, const breed *b, uint32_t seed) {
    const point heart = {(float)c->width / 2, (float)c->height - 56 * b->detail};
    if (c->frame == 0) {
        paint(c, b, (flight){62, -12, 32, 0.8f, 4.4f}, PAIN_FLASH);
        effect_sparks(c, seed, RAMP_AETHER, heart, 50 * b->detail, 0.7f);
        return;
    }
    const float age = (float)c->frame / (DEATH_FRAMES - 1);
    const float aloft = 1 - age * age;
    const rasterizer s = raster_for_sprite(c, b->detail, 6);
    for (int i = 0; i < 2 * FEATHERS; i++) {
        const transform at = transform_move(TRANSFORM_IDENTITY, 42 * noise_white(seed, i, 0),
                                            2 + aloft * (56 + 24 * noise_white(seed, i, 1)),
                                            10 * noise_white(seed, i, 2));
        const float roll = 90 + (14 + 90 * aloft) * noise_white(seed, i, 3);
        mesh_ball(&s, i % 2 ? b->feather : b->cloud, transform_turn(at, 0, 0, roll), VEC3(0, 0, 0),
                  VEC3(2.4f, 9, 1));
    }
    const transform fallen = transform_move(TRANSFORM_IDENTITY, 0, 11 + 54 * aloft, 16);
    mask(&s, b, transform_turn(fallen, 0, -36 * age, 28 * age), (flight){.gape = 3}, HOLLOW);
    raster_finish(&s);
    if (age < 1) {
        vortex(c, heart, (6 + 38 * age) * b->detail, (36 + 16 * age) * b->detail, age);
    }
}

static void gale_walk(canvas *c, uint32_t seed) {
    (void)seed;
    walk(c, &gale);
}

static void gale_attack(canvas *c, uint32_t seed) {
    attack(c, &gale, seed);
}

static void gale_pain(canvas *c, uint32_t seed) {
    (void)seed;
    pain(c, &gale);
}

static void gale_death(canvas *c, uint32_t seed) {
    death(c, &gale, seed);
}

static void tempest_walk(canvas *c, uint32_t seed) {
    (void)seed;
    walk(c, &tempest);
}

static void tempest_attack(canvas *c, uint32_t seed) {
    attack(c, &tempest, seed);
}

static void tempest_pain(canvas *c, uint32_t seed) {
    (void)seed;
    pain(c, &tempest);
}

static void tempest_death(canvas *c, uint32_t seed) {
    death(c, &tempest, seed);
}

static void missile(canvas *c, uint32_t seed) {
    (void)seed;
    vortex(c, (point){48, 48}, 0, 47, canvas_phase(c));
}

static void impact(canvas *c, uint32_t seed) {
    const float age = canvas_phase(c);
    vortex(c, (point){48, 48}, 6 + 40 * age, 38 + 12 * age, age);
    effect_sparks(c, seed, RAMP_AETHER, (point){48, 48}, 47, 0.5f + 0.6f * age);
}

static const image_def images[] = {
    {"gale_walk", gale_walk, 192, 168, WALK_FRAMES, WRAP_NONE, 451},
    {"gale_attack", gale_attack, 192, 168, ATTACK_FRAMES, WRAP_NONE, 451},
    {"gale_pain", gale_pain, 192, 168, 1, WRAP_NONE, 451},
    {"gale_death", gale_death, 192, 168, DEATH_FRAMES, WRAP_NONE, 451},
    {"tempest_walk", tempest_walk, 288, 252, WALK_FRAMES, WRAP_NONE, 452},
    {"tempest_attack", tempest_attack, 288, 252, ATTACK_FRAMES, WRAP_NONE, 452},
    {"tempest_pain", tempest_pain, 288, 252, 1, WRAP_NONE, 452},
    {"tempest_death", tempest_death, 288, 252, DEATH_FRAMES, WRAP_NONE, 452},
    {"missile_gust", missile, 96, 96, 4, WRAP_NONE, 453},
    {"impact_gust", impact, 96, 96, 4, WRAP_NONE, 454},
};

const collection aerie_gales = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};

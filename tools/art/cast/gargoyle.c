// The gargoyle: a horned imp of green stone on a bat's wings.
#include "cast/enemy.h"
#include "cast/magic.h"
#include "cast/skins.h"
#include "cast/solid.h"
#include "noise.h"

#define HIDE ((skin){RAMP_SLATE, 12, 0.25f, 1.3f})
#define MEMBRANE ((skin){RAMP_TERRACOTTA, 9.5f, 0, 1.2f})

// Texels to a unit. It is seen from nearer than anything else.
#define DETAIL 1.5f

enum { FINGERS = 4, SCALLOP_STEPS = 6, STONES = 14 };

typedef struct {
    float height, roll;
    float flap;  ///< Degrees that the wings are raised.
    float gape;  ///< How far the jaw has dropped.
    float lunge; ///< From 0 to 1, as it comes at the viewer with its claws out.
} flight;

static void wing(const stage *s, joint shoulder, float flap) {
    static const vec tips[FINGERS] = {{31, -2, 2}, {23, -17, -3}, {8, -23, 1}, {-16, -22, -4}};
    const joint arm = joint_turn(shoulder, 10, 0, flap);
    const joint wrist = joint_turn(joint_move(arm, 18, 9, 0), 0, 0, 0.3f * flap);
    const vec hub = {0, 0, 0};
    solid_horn(s, HIDE, arm, hub, VEC(10, 0, 0), VEC(18, 9, 0), 2.8f, 1.8f);
    solid_horn(s, BONE, wrist, hub, VEC(0, 5, 0), VEC(-3, 7, 0), 1.6f, 0.3f);
    solid_facet(s, MEMBRANE, JOINT_WORLD, wrist.origin, joint_place(wrist, tips[FINGERS - 1]),
                arm.origin);
    for (int i = 0; i + 1 < FINGERS; i++) {
        solid_limb(s, HIDE, wrist, hub, tips[i], 1.6f, 0.6f);
        const vec via = vec_mix(vec_mix(tips[i], tips[i + 1], 0.5f), VEC(0, 0, -12), 0.38f);
        vec behind = tips[i];
        for (int step = 1; step <= SCALLOP_STEPS; step++) {
            const float share = (float)step / SCALLOP_STEPS;
            const vec at =
                vec_mix(vec_mix(tips[i], via, share), vec_mix(via, tips[i + 1], share), share);
            solid_facet(s, MEMBRANE, wrist, hub, behind, at);
            behind = at;
        }
    }
}

static void head(const stage *s, joint j, float gape, skin eye) {
    solid_ball(s, HIDE, j, VEC(0, 1, 0), VEC(8, 7, 7));
    solid_ball(s, HIDE, j, VEC(0, -1.4f, 6), VEC(4.4f, 2.2f, 3.4f));
    solid_ball(s, (skin){RAMP_CRIMSON, 5, 0, 0}, j, VEC(0, -4 - gape / 2, 4.5f),
               VEC(4.6f, 1.6f + gape / 2, 3));
    solid_ball(s, HIDE, j, VEC(0, -6.4f - gape, 4), VEC(4.4f, 1.8f, 4));
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(j, (float)i, 1, 1);
        solid_limb(s, HOLLOW, half, VEC(2.6f, 1.6f, 5.6f), VEC(5, 2.6f, 4.6f), 2, 2);
        solid_limb(s, eye, half, VEC(2.8f, 1.6f, 7.2f), VEC(4.8f, 2.4f, 6.2f), 1.1f, 1.1f);
        solid_limb(s, HIDE, half, VEC(1, 3, 7.4f), VEC(6, 5.6f, 5.4f), 1.2f, 1.4f);
        solid_limb(s, BONE, half, VEC(2.8f, -3, 8.4f), VEC(2.6f, -6.6f, 9), 1.1f, 0.3f);
        solid_horn(s, BONE, half, VEC(4, 6, 1), VEC(10, 11, 1), VEC(5.5f, 17, 2), 2.3f, 0.4f);
        solid_blade(s, HIDE, joint_turn(joint_move(half, 6, 1, 0), 0, 0, -66), 3, 11);
    }
}

static void talons(const stage *s, joint j, vec from, vec via, vec to, float girth) {
    solid_limb(s, HIDE, j, from, via, girth, 2);
    solid_limb(s, HIDE, j, via, to, 2, 1.7f);
    const joint paw = joint_move(j, to.x, to.y, to.z);
    for (int i = -1; i <= 1; i++) {
        const float x = 3 * (float)i;
        solid_horn(s, BONE, paw, VEC(0, 0, 0), VEC(x, 0, 4), VEC(x, -5, 4), 1.2f, 0.4f);
    }
}

static void paint(canvas *c, flight f, float flash) {
    stage s = stage_floor(c, DETAIL * (1 + 0.14f * f.lunge), 6);
    s.exposure = flash;
    const joint trunk = joint_turn(joint_move(JOINT_WORLD, 0, f.height, 0), 0, 0, f.roll);
    solid_limb(&s, HIDE, trunk, VEC(0, 0, 0), VEC(0, -13, -2), 7, 4);
    solid_horn(&s, HIDE, trunk, VEC(0, -14, -4), VEC(-4, -38, -6), VEC(11, -31 + f.flap / 10, -6),
               2.4f, 0.9f);
    solid_blade(&s, HIDE, joint_turn(joint_move(trunk, 10, -31 + f.flap / 10, -6), 0, 0, -60), 2.8f,
                8);
    head(&s, joint_move(trunk, 0, 10 - 3 * f.lunge, 6), f.gape, EMBER);
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(trunk, (float)i, 1, 1);
        solid_ball(&s, HIDE, half, VEC(3.6f, -1, 4), VEC(4.2f, 3.6f, 3.6f));
        wing(&s, joint_move(half, 5, 4, -4), f.flap);
        talons(&s, half, VEC(8, 2, 2), VEC(13 + 2 * f.lunge, -5, 5),
               vec_mix(VEC(9, -9, 11), VEC(17, 2, 16), f.lunge), 3.2f);
        talons(&s, half, VEC(3, -14, 0), VEC(9, -16, 6), VEC(6 + 4 * f.lunge, -24 + 4 * f.lunge, 4),
               3.6f);
    }
    stage_finish(&s);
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
static void rubble(canvas *c, uint32_t seed, float ruin) {
    const stage s = stage_floor(c, DETAIL, 9);
    const float aloft = 1 - ruin * ruin;
    for (int i = 0; i < STONES; i++) {
        const float x = 30 * noise_white(seed, i, 0) * (0.6f + 0.4f * ruin);
        const float y = 3 + aloft * (30 + 22 * noise_white(seed, i, 1));
        const joint at = joint_move(JOINT_WORLD, x, y, 8 * noise_white(seed, i, 2));
        const float size = 4.5f + 1.5f * noise_white(seed, i, 3);
        solid_sweep(&s, HIDE, joint_turn(at, 50 * (float)i, 30, 70 * (float)i + 90 * ruin),
                    (sweep){.facets = 5},
                    POINTS({0, -size}, {size, -2}, {0.8f * size, 2}, {0, 0.8f * size}));
    }
    for (int i = -1; i <= 1; i += 2) {
        const joint half = joint_scale(JOINT_WORLD, (float)i, 1, 1);
        const joint shoulder = joint_move(half, 10, 6 + 34 * aloft, -6);
        wing(&s, joint_turn(shoulder, 35 * ruin, (i < 0 ? -72 : -50) * ruin, 0),
             i < 0 ? 20 * aloft : 32);
    }
    head(&s, joint_turn(joint_move(JOINT_WORLD, -3, 8 + 46 * aloft, 12), 0, 0, 35 * ruin), 2,
         HOLLOW);
    stage_finish(&s);
}

static void death(canvas *c, uint32_t seed) {
    if (c->frame == 0) {
        paint(c, (flight){38, -16, 40, 6, 0.5f}, PAIN_FLASH);
        magic_sparks(c, seed, RAMP_FIRE, (point){96, 96}, 54, 0.6f);
    } else {
        rubble(c, seed, 0.2f + 0.2f * (float)c->frame);
    }
}

static const picture pictures[] = {ENEMY_PICTURES("gargoyle", 192, 156, ATTACK_FRAMES, 303)};

const collection cast_gargoyle = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};

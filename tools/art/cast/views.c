// The weapons as the player sees them. The first frame is at rest, and the rest follow a shot.
#include "cast/arms.h"
#include "cast/magic.h"
#include "cast/skins.h"
#include "cast/solid.h"
#include "picture.h"

#define GLOVE ((skin){RAMP_OCHRE, 6.8f, 0.3f, 0.9f})
#define VAMBRACE ((skin){RAMP_IRON, 8.5f, 1.2f, 1})
#define SLEEVE ((skin){RAMP_LAPIS, 6, 0, 1})

enum { VIEW_FRAMES = 5 };

// From the wrist, which is in the terms of `hand`, towards `elbow` in the world.
static void forearm(const stage *s, joint hand, vec wrist, vec elbow) {
    const float size = vec_dot(hand.y, vec_unit(hand.y));
    const joint arm = joint_scale(joint_aim(joint_place(hand, wrist), elbow), size, size, size);
    solid_sweep(s, GLOVE, arm, (sweep){.folds = 6, .depth = 0.06f},
                POINTS({3.2f, 0}, {3.3f, 3}, {4.4f, 7}));
    solid_hoop(s, GOLD, arm, 6, 4.2f, 0.6f);
    for (int i = 0; i < 3; i++) {
        const joint lame = joint_move(arm, 0, 6 + 4 * (float)i, 0);
        const float radius = 4.4f + 0.4f * (float)i;
        solid_lathe(s, VAMBRACE, lame,
                    POINTS({radius - 0.8f, -0.4f}, {radius + 0.2f, 0}, {radius, 4}));
        solid_ball(s, GOLD, lame, VEC(0, 2, radius), VEC(0.7f, 0.7f, 0.6f));
    }
    solid_hoop(s, GOLD, arm, 18, 5.4f, 0.7f);
    solid_sweep(s, SLEEVE, arm, (sweep){.folds = 7, .depth = 0.08f},
                POINTS({5, 18}, {6.6f, 24}, {7, 44}));
}

// The right hand, closed round the y axis.
static void fist(const stage *s, joint j) {
    solid_ball(s, GLOVE, j, VEC(3.6f, -0.6f, 1.2f), VEC(3.6f, 5, 3.8f));
    for (int i = 0; i < 4; i++) {
        const float y = 2.8f - 2.3f * (float)i;
        solid_limb(s, GLOVE, j, VEC(4, y, -1.6f), VEC(-1.6f, y, -2), 1.5f, 1.35f);
        solid_horn(s, GLOVE, j, VEC(-1.6f, y, -2), VEC(-4.4f, y, 1), VEC(-0.8f, y - 0.3f, 2.4f),
                   1.4f, 1.15f);
    }
    solid_horn(s, GLOVE, j, VEC(4, 0, 3.4f), VEC(2.4f, 4.4f, 4), VEC(-1.2f, 3, 3.6f), 2.1f, 1.3f);
    forearm(s, j, VEC(4.6f, -2.4f, 2.6f), vec_add(j.origin, VEC(44, -56, 30), 1));
}

// The left hand, under a stock that is `half` wide: thumb on this side and fingers up the other.
static void cradle(const stage *s, joint j, float half) {
    solid_ball(s, GLOVE, j, VEC(1 - half, -1, -3), VEC(4.4f, 5.6f, 3.4f));
    solid_horn(s, GLOVE, j, VEC(-half - 1.5f, -3, -1.5f), VEC(-half - 3.4f, 2, 1.6f),
               VEC(-half - 0.4f, 8, 2), 2.3f, 1.4f);
    for (int i = 0; i < 4; i++) {
        const float y = 8 - 3.4f * (float)i;
        solid_horn(s, GLOVE, j, VEC(0, y - 2, -4), VEC(half + 5, y, -3), VEC(half + 0.4f, y, 2.2f),
                   1.6f, 1.25f);
    }
    forearm(s, j, VEC(-half - 1, -4, -3.4f), vec_add(j.origin, VEC(-46, -46, 50), 1));
}

typedef struct {
    vec at;
    float yaw, pitch, roll;
} hold;

static joint held(hold h, float size) {
    const joint at = joint_move(JOINT_WORLD, h.at.x, h.at.y, h.at.z);
    return joint_scale(joint_turn(at, h.yaw, h.pitch, h.roll), size, size, size);
}

// The blow lands at once, so the swing is already under way in the second frame.
static void sword(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{56, -110, 0}, 0, -26, 14}, {{40, -84, -10}, 0, -36, 48}, {{-8, -96, -10}, 0, -40, 84},
        {{-8, -128, 0}, 0, -35, 76}, {{34, -124, 0}, 0, -28, 30},
    };
    (void)seed;
    const stage s = stage_eye(c);
    const joint grip = held(holds[c->frame], 2.15f);
    arms_sword(&s, grip);
    fist(&s, grip);
    stage_finish(&s);
    if (c->frame == 1) {
        magic_slash(c, RAMP_MARBLE, (point){134, 122}, 112, 0.92f, 1);
    } else if (c->frame == 2) {
        magic_slash(c, RAMP_MARBLE, (point){126, 122}, 120, 0.8f, 1);
    }
}

static void crossbow(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{0, -88, 36}, 0, -76, 0},   {{0, -86, 46}, 0, -68, 0}, {{4, -98, 36}, 6, -76, 0},
        {{6, -102, 32}, 10, -78, 0}, {{2, -93, 34}, 3, -77, 0},
    };
    static const float drawn[VIEW_FRAMES] = {1, 0, 0.15f, 0.7f, 1};
    (void)seed;
    const stage s = stage_eye(c);
    const joint grip = held(holds[c->frame], 2.4f);
    arms_crossbow(&s, grip, drawn[c->frame]);
    cradle(&s, joint_scale(joint_move(grip, 0, 22, -1), 1.3f, 1.3f, 1.3f), 3.8f);
    stage_finish(&s);
}

static void cannon(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{26, -112, 30}, 10, -75, 0}, {{27, -113, 38}, 10, -74, 0}, {{30, -114, 50}, 9, -63, 0},
        {{29, -119, 40}, 10, -69, 0}, {{27, -116, 32}, 10, -75, 0},
    };
    const stage s = stage_eye(c);
    const joint grip = held(holds[c->frame], 2.3f);
    arms_cannon(&s, grip);
    cradle(&s, joint_scale(joint_move(grip, 0, 28, 1), 1.4f, 1.4f, 1.4f), 5.2f);
    stage_finish(&s);
    const point muzzle = stage_project(&s, joint_place(grip, VEC(0, ARMS_CANNON + 8, 9)));
    if (c->frame == 1) {
        magic_orb(c, seed, RAMP_FIRE, muzzle, 22);
        magic_star(c, RAMP_FIRE, muzzle, 34);
        magic_sparks(c, seed, RAMP_FIRE, muzzle, 44, 0.75f);
    } else if (c->frame == 2 || c->frame == 3) {
        magic_cloud(c, seed, RAMP_MARBLE, (point){muzzle.x - 3, 19}, 19, 0.28f * (float)c->frame);
    }
}

static const picture pictures[] = {
    {"view_sword", sword, 224, 128, VIEW_FRAMES, EDGES_SPRITE, 321},
    {"view_crossbow", crossbow, 192, 128, VIEW_FRAMES, EDGES_SPRITE, 322},
    {"view_cannon", cannon, 192, 128, VIEW_FRAMES, EDGES_SPRITE, 323},
};

const collection cast_views = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};

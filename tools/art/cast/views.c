// The weapons as the player sees them. The first frame is at rest, and the rest follow a shot.
#include "cast/arms.h"
#include "cast/magic.h"
#include "cast/skins.h"
#include "cast/solid.h"
#include "picture.h"

#define GLOVE ((skin){RAMP_OAK, 8.5f, 0.3f, 0.9f})
#define SLEEVE ((skin){RAMP_LAPIS, 6, 0, 1})

enum { VIEW_FRAMES = 5 };

// A right hand closed round the y axis, with its arm running off towards `elbow` in the world.
static void fist(const stage *s, joint j, vec elbow) {
    solid_ball(s, GLOVE, j, VEC(3.6f, -0.6f, 1.2f), VEC(3.6f, 5, 3.8f));
    for (int i = 0; i < 4; i++) {
        const float y = 2.8f - 2.3f * (float)i;
        solid_limb(s, GLOVE, j, VEC(4, y, -1.6f), VEC(-1.6f, y, -2), 1.5f, 1.35f);
        solid_horn(s, GLOVE, j, VEC(-1.6f, y, -2), VEC(-4.4f, y, 1), VEC(-0.8f, y - 0.3f, 2.4f),
                   1.4f, 1.15f);
    }
    solid_horn(s, GLOVE, j, VEC(4, 0, 3.4f), VEC(2.4f, 4.4f, 4), VEC(-1.2f, 3, 3.6f), 2.1f, 1.3f);
    const joint wrist = joint_aim(joint_place(j, VEC(4.6f, -2.4f, 2.6f)), elbow);
    const float size = vec_dot(j.y, vec_unit(j.y));
    const joint arm = joint_scale(wrist, size, size, size);
    solid_lathe(s, GLOVE, arm, POINTS({3.2f, 0}, {3.3f, 3}, {4.6f, 7}));
    solid_lathe(s, STEEL, arm, POINTS({4.4f, 6}, {5, 11}, {5.6f, 18}));
    solid_hoop(s, GOLD, arm, 6, 4.3f, 0.7f);
    solid_hoop(s, GOLD, arm, 18, 5.5f, 0.8f);
    solid_sweep(s, SLEEVE, arm, (sweep){.folds = 7, .depth = 0.08f},
                POINTS({5, 18}, {6.6f, 24}, {7, 44}));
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
        {{50, -106, 0}, 0, -24, 16},  {{40, -84, -10}, 0, -36, 48}, {{-8, -96, -10}, 0, -40, 84},
        {{-14, -128, 0}, 0, -35, 76}, {{34, -124, 0}, 0, -28, 30},
    };
    (void)seed;
    const stage s = stage_eye(c);
    const joint grip = held(holds[c->frame], 2.15f);
    arms_sword(&s, grip);
    fist(&s, grip, vec_add(grip.origin, VEC(34, -60, 30), 1));
    stage_finish(&s);
    if (c->frame == 1) {
        magic_slash(c, RAMP_MARBLE, (point){140, 120}, 116, 0.87f, 1);
    } else if (c->frame == 2) {
        magic_slash(c, RAMP_MARBLE, (point){122, 122}, 108, 0.77f, 1);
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
    const joint left = joint_scale(joint_move(grip, -2.5f, 20, -2.5f), -1.5f, 1.5f, 1.5f);
    fist(&s, left, vec_add(left.origin, VEC(-34, -40, 50), 1));
    stage_finish(&s);
}

static void cannon(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{14, -100, 24}, 5, -80, 0}, {{14, -100, 32}, 5, -77, 0}, {{17, -100, 46}, 3, -62, 0},
        {{17, -108, 36}, 5, -71, 0}, {{15, -105, 26}, 5, -79, 0},
    };
    const stage s = stage_eye(c);
    const joint grip = held(holds[c->frame], 2.3f);
    arms_cannon(&s, grip);
    const joint left = joint_scale(joint_move(grip, -6, 24, -1), -1.5f, 1.5f, 1.5f);
    fist(&s, left, vec_add(left.origin, VEC(-40, -40, 50), 1));
    stage_finish(&s);
    const point muzzle = stage_project(&s, joint_place(grip, VEC(0, ARMS_CANNON + 8, 11)));
    if (c->frame == 1) {
        magic_orb(c, seed, RAMP_FIRE, (point){muzzle.x, muzzle.y - 4}, 24);
        magic_sparks(c, seed, RAMP_FIRE, muzzle, 50, 0.7f);
    } else if (c->frame == 2 || c->frame == 3) {
        magic_cloud(c, seed, RAMP_GRANITE, (point){muzzle.x, 17}, 17, 0.3f * (float)c->frame);
    }
}

static const picture pictures[] = {
    {"view_sword", sword, 224, 128, VIEW_FRAMES, EDGES_SPRITE, 321},
    {"view_crossbow", crossbow, 192, 128, VIEW_FRAMES, EDGES_SPRITE, 322},
    {"view_cannon", cannon, 192, 128, VIEW_FRAMES, EDGES_SPRITE, 323},
};

const collection cast_views = {"cast", FORMAT_PNG, pictures, COUNT_OF(pictures)};

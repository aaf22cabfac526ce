// The weapons as the player sees them. The first frame is at rest, and the rest follow a shot.
#include "image_defs.h"
#include "models/effects.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "models/weapons.h"

#define GLOVE ((surface){RAMP_OCHRE, 6.8f, 0.3f, 0.9f})
#define VAMBRACE ((surface){RAMP_IRON, 8.5f, 1.2f, 1})
#define SLEEVE ((surface){RAMP_LAPIS, 6, 0, 1})

enum { VIEW_FRAMES = 5 };

// From the wrist, which is in the local space of `hand`, towards `elbow` in the world.
static void forearm(const rasterizer *s, transform hand, vec3 wrist, vec3 elbow) {
    const float size = vec_dot(hand.y, vec_normalize(hand.y));
    const transform arm =
        transform_scale(transform_aim(transform_point(hand, wrist), elbow), size, size, size);
    mesh_sweep(s, GLOVE, arm, (sweep){.folds = 6, .depth = 0.06f},
               POINTS({3.2f, 0}, {3.3f, 3}, {4.4f, 7}));
    mesh_hoop(s, GOLD, arm, 6, 4.2f, 0.6f);
    for (int i = 0; i < 3; i++) {
        const transform lame = transform_move(arm, 0, 6 + 4 * (float)i, 0);
        const float radius = 4.4f + 0.4f * (float)i;
        mesh_lathe(s, VAMBRACE, lame,
                   POINTS({radius - 0.8f, -0.4f}, {radius + 0.2f, 0}, {radius, 4}));
        mesh_ball(s, GOLD, lame, VEC3(0, 2, radius), VEC3(0.7f, 0.7f, 0.6f));
    }
    mesh_hoop(s, GOLD, arm, 18, 5.4f, 0.7f);
    mesh_sweep(s, SLEEVE, arm, (sweep){.folds = 7, .depth = 0.08f},
               POINTS({5, 18}, {6.6f, 24}, {7, 44}));
}

// The right hand, closed round the y axis.
static void fist(const rasterizer *s, transform j) {
    mesh_ball(s, GLOVE, j, VEC3(3.6f, -0.6f, 1.2f), VEC3(3.6f, 5, 3.8f));
    for (int i = 0; i < 4; i++) {
        const float y = 2.8f - 2.3f * (float)i;
        mesh_limb(s, GLOVE, j, VEC3(4, y, -1.6f), VEC3(-1.6f, y, -2), 1.5f, 1.35f);
        mesh_horn(s, GLOVE, j, VEC3(-1.6f, y, -2), VEC3(-4.4f, y, 1), VEC3(-0.8f, y - 0.3f, 2.4f),
                  1.4f, 1.15f);
    }
    mesh_horn(s, GLOVE, j, VEC3(4, 0, 3.4f), VEC3(2.4f, 4.4f, 4), VEC3(-1.2f, 3, 3.6f), 2.1f, 1.3f);
    forearm(s, j, VEC3(4.6f, -2.4f, 2.6f), vec_add(j.origin, VEC3(44, -56, 30), 1));
}

// The left hand, under a stock that is `half` wide: thumb on this side and fingers up the other.
static void cradle(const rasterizer *s, transform j, float half) {
    mesh_ball(s, GLOVE, j, VEC3(1 - half, -1, -3), VEC3(4.4f, 5.6f, 3.4f));
    mesh_horn(s, GLOVE, j, VEC3(-half - 1.5f, -3, -1.5f), VEC3(-half - 3.4f, 2, 1.6f),
              VEC3(-half - 0.4f, 8, 2), 2.3f, 1.4f);
    for (int i = 0; i < 4; i++) {
        const float y = 8 - 3.4f * (float)i;
        mesh_horn(s, GLOVE, j, VEC3(0, y - 2, -4), VEC3(half + 5, y, -3),
                  VEC3(half + 0.4f, y, 2.2f), 1.6f, 1.25f);
    }
    forearm(s, j, VEC3(-half - 1, -4, -3.4f), vec_add(j.origin, VEC3(-46, -46, 50), 1));
}

typedef struct {
    vec3 at;
    float yaw, pitch, roll;
} hold;

static transform held(hold h, float size) {
    const transform at = transform_move(TRANSFORM_IDENTITY, h.at.x, h.at.y, h.at.z);
    return transform_scale(transform_turn(at, h.yaw, h.pitch, h.roll), size, size, size);
}

// The blow lands at once, so the swing is already under way in the second frame.
static void sword(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{56, -110, 0}, 0, -26, 14}, {{40, -84, -10}, 0, -36, 48}, {{-8, -96, -10}, 0, -40, 84},
        {{-8, -128, 0}, 0, -35, 76}, {{34, -124, 0}, 0, -28, 30},
    };
    (void)seed;
    const rasterizer s = raster_for_viewmodel(c);
    const transform grip = held(holds[c->frame], 2.15f);
    weapon_sword(&s, grip);
    fist(&s, grip);
    raster_finish(&s);
    if (c->frame == 1) {
        effect_slash(c, RAMP_MARBLE, (point){134, 122}, 112, 0.92f, 1);
    } else if (c->frame == 2) {
        effect_slash(c, RAMP_MARBLE, (point){126, 122}, 120, 0.8f, 1);
    }
}

static void crossbow(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{0, -88, 36}, 0, -76, 0},   {{0, -86, 46}, 0, -68, 0}, {{4, -98, 36}, 6, -76, 0},
        {{6, -102, 32}, 10, -78, 0}, {{2, -93, 34}, 3, -77, 0},
    };
    static const float drawn[VIEW_FRAMES] = {1, 0, 0.15f, 0.7f, 1};
    (void)seed;
    const rasterizer s = raster_for_viewmodel(c);
    const transform grip = held(holds[c->frame], 2.4f);
    weapon_crossbow(&s, grip, drawn[c->frame]);
    cradle(&s, transform_scale(transform_move(grip, 0, 22, -1), 1.3f, 1.3f, 1.3f), 3.8f);
    raster_finish(&s);
}

static void cannon(canvas *c, uint32_t seed) {
    static const hold holds[VIEW_FRAMES] = {
        {{26, -112, 30}, 10, -75, 0}, {{27, -113, 38}, 10, -74, 0}, {{30, -114, 50}, 9, -63, 0},
        {{29, -119, 40}, 10, -69, 0}, {{27, -116, 32}, 10, -75, 0},
    };
    const rasterizer s = raster_for_viewmodel(c);
    const transform grip = held(holds[c->frame], 2.3f);
    weapon_cannon(&s, grip);
    cradle(&s, transform_scale(transform_move(grip, 0, 28, 1), 1.4f, 1.4f, 1.4f), 5.2f);
    raster_finish(&s);
    const point muzzle = raster_project(&s, transform_point(grip, VEC3(0, CANNON_LENGTH + 8, 9)));
    if (c->frame == 1) {
        effect_orb(c, seed, RAMP_FIRE, muzzle, 22);
        effect_star(c, RAMP_FIRE, muzzle, 34);
        effect_sparks(c, seed, RAMP_FIRE, muzzle, 44, 0.75f);
    } else if (c->frame == 2 || c->frame == 3) {
        effect_cloud(c, seed, RAMP_MARBLE, (point){muzzle.x - 3, 19}, 19, 0.28f * (float)c->frame);
    }
}

static const image_def images[] = {
    {"view_sword", sword, 224, 128, VIEW_FRAMES, WRAP_NONE, 321},
    {"view_crossbow", crossbow, 192, 128, VIEW_FRAMES, WRAP_NONE, 322},
    {"view_cannon", cannon, 192, 128, VIEW_FRAMES, WRAP_NONE, 323},
};

const collection cast_views = {"cast", FORMAT_PNG, images, COUNT_OF(images)};

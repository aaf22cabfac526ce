#include "models/skeleton.h"

#include "trig.h"

#include <math.h>

// Inverse kinematics for a limb's two bones. The elbow or knee bends towards `hint`.
static void solve_two_bone_ik(transform *upper, transform *lower, vec3 from, vec3 to, float bone,
                              vec3 hint) {
    const vec3 direction = vec_add(to, from, -1);
    const vec3 along = vec_normalize(direction);
    const vec3 out = vec_normalize(vec_add(hint, along, -vec_dot(hint, along)));
    const float slack = sqrtf(fmaxf(bone * bone - vec_dot(direction, direction) / 4, 0));
    const vec3 middle = vec_add(vec_lerp(from, to, 0.5f), out, slack);
    *upper = transform_aim(from, middle);
    *lower = transform_aim(middle, to);
}

// Parts scatter at once, and then drop faster and faster.
static void fall(transform *j, float collapse, vec3 rest, float pitch, float roll) {
    const transform lying = transform_turn(TRANSFORM_IDENTITY, 0, pitch, roll);
    const float height = vec_lerp(j->origin, rest, collapse * collapse).y;
    j->origin = vec_lerp(j->origin, rest, collapse);
    j->origin.y = height;
    j->y = vec_normalize(vec_lerp(j->y, lying.y, collapse));
    j->x = vec_normalize(vec_cross(j->y, vec_lerp(j->z, lying.z, collapse)));
    j->z = vec_cross(j->x, j->y);
}

static void scatter_bones(skeleton *b, float collapse) {
    fall(&b->hips, collapse, VEC3(4, 5, -6), -70, 10);
    fall(&b->chest, collapse, VEC3(2, 4, 4), -52, 14);
    fall(&b->head, collapse, VEC3(-12, 6, 20), -12, 58);
    fall(&b->weapon, collapse, VEC3(-34, 4, 26), 0, -88);
    fall(&b->shield, collapse, VEC3(28, 8, 12), -58, -40);
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        fall(&b->arms[i], collapse, VEC3(side * 21, 9, -2), 0, side * -110);
        fall(&b->forearms[i], collapse, VEC3(side * 28, 4, 6), 20, side * -85);
        fall(&b->thighs[i], collapse, VEC3(side * 6, 5, -8), 0, side * -85);
        fall(&b->shins[i], collapse, VEC3(side * 14, 5, -4), 0, side * -95);
        fall(&b->feet[i], collapse, VEC3(side * 14, 0, 8), 0, 0);
    }
}

skeleton skeleton_pose(const pose *p) {
    skeleton b;
    const transform waist = transform_move(TRANSFORM_IDENTITY, -1.5f * p->stride, 50 - p->sink, 0);
    b.hips = transform_turn(waist, 0.3f * p->twist, 0, 0.3f * p->tilt);
    b.chest = transform_turn(waist, p->twist, p->lean, p->tilt);
    b.head = transform_turn(transform_move(b.chest, 0, 28, 2), -0.7f * p->twist,
                            p->nod - 0.6f * p->lean - 5, -0.3f * p->tilt);
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        const float step = side * p->stride;
        const vec3 ankle = {side * (10 + 0.25f * p->sink), 4 + 11 * fmaxf(step, 0), 8 * step};
        solve_two_bone_ik(
            &b.arms[i], &b.forearms[i], transform_point(b.chest, VEC3(side * 17, 22, 0)),
            transform_point(b.chest, p->hands[i]), ARM_BONE_LENGTH, VEC3(side, -0.7f, -0.6f));
        solve_two_bone_ik(&b.thighs[i], &b.shins[i], transform_point(b.hips, VEC3(side * 7, -5, 0)),
                          ankle, LEG_BONE_LENGTH, VEC3(side * 0.35f, 0, 1));
        b.feet[i] =
            transform_turn(transform_move(TRANSFORM_IDENTITY, ankle.x, ankle.y - 4, ankle.z),
                           side * 22, 25 * fmaxf(step, 0), 0);
    }
    const vec3 grip = transform_point(b.forearms[0], VEC3(0, ARM_BONE_LENGTH, 0));
    b.weapon = transform_aim(grip, vec_add(grip, p->aim, 1));
    b.shield = transform_turn(b.chest, 22, -0.6f * p->lean, -4);
    b.shield.origin =
        vec_add(transform_point(b.forearms[1], VEC3(0, ARM_BONE_LENGTH, 0)), b.shield.z, 6);
    if (p->collapse > 0) {
        scatter_bones(&b, p->collapse);
    }
    return b;
}

pose walk_pose(pose rest, int frame) {
    const float swing = trig_sine((float)frame / 4);
    rest.stride = swing;
    rest.sink += 2.5f * (1 - fabsf(swing));
    rest.twist += 9 * swing;
    rest.tilt += 2.5f * swing;
    rest.hands[0].y += 2 * swing;
    rest.hands[1].y -= 2 * swing;
    return rest;
}

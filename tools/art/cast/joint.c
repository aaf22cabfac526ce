#include "cast/joint.h"

#include "wave.h"

#include <math.h>

vec vec_add(vec a, vec b, float times) {
    return VEC(a.x + times * b.x, a.y + times * b.y, a.z + times * b.z);
}

vec vec_mix(vec from, vec to, float share) {
    return vec_add(from, vec_add(to, from, -1), share);
}

vec vec_cross(vec a, vec b) {
    return VEC(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

float vec_dot(vec a, vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vec times(vec v, float factor) {
    return vec_add(VEC(0, 0, 0), v, factor);
}

vec vec_unit(vec v) {
    return times(v, 1 / fmaxf(sqrtf(vec_dot(v, v)), 1e-9f));
}

vec joint_place(joint j, vec local) {
    return vec_add(vec_add(vec_add(j.origin, j.x, local.x), j.y, local.y), j.z, local.z);
}

joint joint_move(joint j, float x, float y, float z) {
    return (joint){joint_place(j, VEC(x, y, z)), j.x, j.y, j.z};
}

joint joint_scale(joint j, float x, float y, float z) {
    return (joint){j.origin, times(j.x, x), times(j.y, y), times(j.z, z)};
}

// Swings `a` towards `b`, and `b` with it.
static void swing(vec *a, vec *b, float degrees) {
    const float sine = wave_sine(degrees / 360);
    const float cosine = wave_sine(degrees / 360 + 0.25f);
    const vec old = *a;
    *a = vec_add(times(old, cosine), *b, sine);
    *b = vec_add(times(*b, cosine), old, -sine);
}

joint joint_turn(joint j, float yaw, float pitch, float roll) {
    swing(&j.z, &j.x, yaw);
    swing(&j.y, &j.z, pitch);
    swing(&j.x, &j.y, roll);
    return j;
}

joint joint_aim(vec from, vec to) {
    const vec y = vec_unit(vec_add(to, from, -1));
    // Not quite the front, so that aiming straight at the viewer still has an answer.
    const vec x = vec_unit(vec_cross(y, VEC(0.001f, 0.01f, 1)));
    return (joint){from, x, y, vec_cross(x, y)};
}

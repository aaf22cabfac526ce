#include "models/transform.h"

#include "trig.h"

#include <math.h>

vec3 vec_add(vec3 a, vec3 b, float times) {
    return VEC3(a.x + times * b.x, a.y + times * b.y, a.z + times * b.z);
}

vec3 vec_lerp(vec3 from, vec3 to, float fraction) {
    return vec_add(from, vec_add(to, from, -1), fraction);
}

vec3 vec_cross(vec3 a, vec3 b) {
    return VEC3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

float vec_dot(vec3 a, vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static vec3 times(vec3 v, float factor) {
    return vec_add(VEC3(0, 0, 0), v, factor);
}

vec3 vec_normalize(vec3 v) {
    return times(v, 1 / fmaxf(sqrtf(vec_dot(v, v)), 1e-9f));
}

vec3 transform_point(transform j, vec3 local) {
    return vec_add(vec_add(vec_add(j.origin, j.x, local.x), j.y, local.y), j.z, local.z);
}

transform transform_move(transform j, float x, float y, float z) {
    return (transform){transform_point(j, VEC3(x, y, z)), j.x, j.y, j.z};
}

transform transform_scale(transform j, float x, float y, float z) {
    return (transform){j.origin, times(j.x, x), times(j.y, y), times(j.z, z)};
}

// Swings `a` towards `b`, and `b` with it.
static void swing(vec3 *a, vec3 *b, float degrees) {
    const float sine = trig_sine(degrees / 360);
    const float cosine = trig_sine(degrees / 360 + 0.25f);
    const vec3 old = *a;
    *a = vec_add(times(old, cosine), *b, sine);
    *b = vec_add(times(*b, cosine), old, -sine);
}

transform transform_turn(transform j, float yaw, float pitch, float roll) {
    swing(&j.z, &j.x, yaw);
    swing(&j.y, &j.z, pitch);
    swing(&j.x, &j.y, roll);
    return j;
}

transform transform_aim(vec3 from, vec3 to) {
    const vec3 y = vec_normalize(vec_add(to, from, -1));
    // Not quite the front, so that aiming straight at the viewer still has an answer.
    const vec3 x = vec_normalize(vec_cross(y, VEC3(0.001f, 0.01f, 1)));
    return (transform){from, x, y, vec_cross(x, y)};
}

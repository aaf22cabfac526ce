// 3D vectors and transforms. x runs right, y up and z towards the viewer; angles are degrees.
// A transform is an origin and three axes, so a part modelled in its space moves with it.
#ifndef ART_MODELS_TRANSFORM_H
#define ART_MODELS_TRANSFORM_H

typedef struct {
    float x, y, z;
} vec3;

#define VEC3(x, y, z) ((vec3){x, y, z})

/// `a` + `times` * `b`.
vec3 vec_add(vec3 a, vec3 b, float times);
vec3 vec_lerp(vec3 from, vec3 to, float fraction);
vec3 vec_cross(vec3 a, vec3 b);
vec3 vec_normalize(vec3 v);
float vec_dot(vec3 a, vec3 b);

typedef struct {
    vec3 origin, x, y, z;
} transform;

#define TRANSFORM_IDENTITY ((transform){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

/// Converts a point from the transform's local space to world space.
vec3 transform_point(transform j, vec3 local);

transform transform_move(transform j, float x, float y, float z);
transform transform_scale(transform j, float x, float y, float z);

/// Turns the front to the right by `yaw`, then tips the top forward by `pitch`, then to the left by
/// `roll`.
transform transform_turn(transform j, float yaw, float pitch, float roll);

/// A transform at `from` whose y axis points at `to`, and whose z axis is nearest to the front.
transform transform_aim(vec3 from, vec3 to);

#endif

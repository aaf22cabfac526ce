// Places and attitudes in space. x runs right, y up and z towards the viewer; angles are degrees.
// A joint carries its own axes, so whatever is modelled about it follows when it is posed.
#ifndef ART_CAST_JOINT_H
#define ART_CAST_JOINT_H

typedef struct {
    float x, y, z;
} vec;

#define VEC(x, y, z) ((vec){x, y, z})

/// `a` + `times` * `b`.
vec vec_add(vec a, vec b, float times);
vec vec_mix(vec from, vec to, float share);
vec vec_cross(vec a, vec b);
vec vec_unit(vec v);
float vec_dot(vec a, vec b);

typedef struct {
    vec origin, x, y, z;
} joint;

#define JOINT_WORLD ((joint){{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

/// Where a place given in the joint's terms is in the world.
vec joint_place(joint j, vec local);

joint joint_move(joint j, float x, float y, float z);
joint joint_scale(joint j, float x, float y, float z);

/// Turns the front to the right by `yaw`, then tips the top forward by `pitch`, then to the left by
/// `roll`.
joint joint_turn(joint j, float yaw, float pitch, float roll);

/// A joint at `from` whose y axis points at `to`, and which faces the front as nearly as it can.
joint joint_aim(vec from, vec to);

#endif

// The skeleton of whatever walks on two legs, about 100 units tall. A pose says where the hands
// are, and the elbows and knees follow. Of each pair, the first is on the viewer's left.
#ifndef ART_MODELS_SKELETON_H
#define ART_MODELS_SKELETON_H

#include "models/transform.h"

typedef struct {
    float sink, twist, lean, tilt; ///< Of the trunk: a drop, then yaw, pitch and roll.
    float nod;
    float stride;   ///< From -1 to 1: which foot is forward and off the ground.
    vec3 hands[2];  ///< From the waist.
    vec3 aim;       ///< The direction in which the weapon in the first hand points.
    float magic;    ///< The radius of the spell being cast.
    float collapse; ///< From 0 to 1, as the bones separate and fall in a heap.
} pose;

/// A bone of a limb runs up its y axis, away from the trunk.
typedef struct {
    transform hips, chest, head, weapon, shield;
    transform arms[2], forearms[2], thighs[2], shins[2], feet[2];
} skeleton;

enum { ARM_BONE_LENGTH = 16, LEG_BONE_LENGTH = 21 }; ///< The length of each of a limb's two bones.

skeleton skeleton_pose(const pose *p);

/// One of the four frames of a walk, in which the body bobs and sways about `rest`.
pose walk_pose(pose rest, int frame);

#endif

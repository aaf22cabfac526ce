#include "cast/body.h"

#include "wave.h"

#include <math.h>

// Places the two bones of a limb, with the joint between them pushed out towards `hint`.
static void reach(joint *upper, joint *lower, vec from, vec to, float bone, vec hint) {
    const vec way = vec_add(to, from, -1);
    const vec along = vec_unit(way);
    const vec out = vec_unit(vec_add(hint, along, -vec_dot(hint, along)));
    const float slack = sqrtf(fmaxf(bone * bone - vec_dot(way, way) / 4, 0));
    const vec middle = vec_add(vec_mix(from, to, 0.5f), out, slack);
    *upper = joint_aim(from, middle);
    *lower = joint_aim(middle, to);
}

// Parts scatter at once, and then drop faster and faster.
static void fall(joint *j, float ruin, vec rest, float pitch, float roll) {
    const joint lying = joint_turn(JOINT_WORLD, 0, pitch, roll);
    const float height = vec_mix(j->origin, rest, ruin * ruin).y;
    j->origin = vec_mix(j->origin, rest, ruin);
    j->origin.y = height;
    j->y = vec_unit(vec_mix(j->y, lying.y, ruin));
    j->x = vec_unit(vec_cross(j->y, vec_mix(j->z, lying.z, ruin)));
    j->z = vec_cross(j->x, j->y);
}

static void collapse(body *b, float ruin) {
    fall(&b->hips, ruin, VEC(4, 5, -6), -70, 10);
    fall(&b->chest, ruin, VEC(2, 4, 4), -52, 14);
    fall(&b->head, ruin, VEC(-12, 6, 20), -12, 58);
    fall(&b->weapon, ruin, VEC(-34, 4, 26), 0, -88);
    fall(&b->shield, ruin, VEC(28, 8, 12), -58, -40);
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        fall(&b->arms[i], ruin, VEC(side * 21, 9, -2), 0, side * -110);
        fall(&b->forearms[i], ruin, VEC(side * 28, 4, 6), 20, side * -85);
        fall(&b->thighs[i], ruin, VEC(side * 6, 5, -8), 0, side * -85);
        fall(&b->shins[i], ruin, VEC(side * 14, 5, -4), 0, side * -95);
        fall(&b->feet[i], ruin, VEC(side * 14, 0, 8), 0, 0);
    }
}

body body_pose(const pose *p) {
    body b;
    const joint waist = joint_move(JOINT_WORLD, -1.5f * p->stride, 50 - p->sink, 0);
    b.hips = joint_turn(waist, 0.3f * p->twist, 0, 0.3f * p->tilt);
    b.chest = joint_turn(waist, p->twist, p->lean, p->tilt);
    b.head = joint_turn(joint_move(b.chest, 0, 28, 2), -0.7f * p->twist,
                        p->nod - 0.6f * p->lean - 5, -0.3f * p->tilt);
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        const float step = side * p->stride;
        const vec ankle = {side * (10 + 0.25f * p->sink), 4 + 11 * fmaxf(step, 0), 8 * step};
        reach(&b.arms[i], &b.forearms[i], joint_place(b.chest, VEC(side * 17, 22, 0)),
              joint_place(b.chest, p->hands[i]), BODY_ARM, VEC(side, -0.7f, -0.6f));
        reach(&b.thighs[i], &b.shins[i], joint_place(b.hips, VEC(side * 7, -5, 0)), ankle, BODY_LEG,
              VEC(side * 0.35f, 0, 1));
        b.feet[i] = joint_turn(joint_move(JOINT_WORLD, ankle.x, ankle.y - 4, ankle.z), side * 22,
                               25 * fmaxf(step, 0), 0);
    }
    const vec grip = joint_place(b.forearms[0], VEC(0, BODY_ARM, 0));
    b.weapon = joint_aim(grip, vec_add(grip, p->aim, 1));
    b.shield = joint_turn(b.chest, 22, -0.6f * p->lean, -4);
    b.shield.origin = vec_add(joint_place(b.forearms[1], VEC(0, BODY_ARM, 0)), b.shield.z, 6);
    if (p->ruin > 0) {
        collapse(&b, p->ruin);
    }
    return b;
}

pose body_walk(pose rest, int frame) {
    const float swing = wave_sine((float)frame / 4);
    rest.stride = swing;
    rest.sink += 2.5f * (1 - fabsf(swing));
    rest.twist += 9 * swing;
    rest.tilt += 2.5f * swing;
    rest.hands[0].y += 2 * swing;
    rest.hands[1].y -= 2 * swing;
    return rest;
}

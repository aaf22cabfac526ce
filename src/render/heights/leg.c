#include "render/heights/leg.h"

#include "render/kernels/floor_span.h"
#include "render/visibility/wall_ray.h"

enum { QUARTER_TURN_BITS = 30 };

leg leg_first(const view *v, const camera *c) {
    return (leg){*c, .heading = fixed_fraction((double)v->camera.heading / FULL_TURN)};
}

void leg_reflect(leg *l, cell before, face side) {
    camera *c = &l->camera;
    if (face_is_across_x(side)) {
        c->eye.x = 2.0 * (before.x + (side == FACE_EAST)) - c->eye.x;
        c->forward.x = -c->forward.x;
        c->sideways.x = -c->sideways.x;
        l->heading = -l->heading;
    } else {
        c->eye.y = 2.0 * (before.y + (side == FACE_SOUTH)) - c->eye.y;
        c->forward.y = -c->forward.y;
        c->sideways.y = -c->sideways.y;
        l->heading = (2U << QUARTER_TURN_BITS) - l->heading;
    }
    l->is_mirrored = !l->is_mirrored;
    l->is_in_mirror = true;
    l->hops++;
}

static point turned_clockwise(point p) {
    return (point){-p.y, p.x};
}

void leg_carry(leg *l, const portal_transform *t) {
    camera *c = &l->camera;
    for (int32_t i = 0; i < t->quarter_turns; i++) {
        c->eye = turned_clockwise(c->eye);
        c->forward = turned_clockwise(c->forward);
        c->sideways = turned_clockwise(c->sideways);
    }
    c->eye.x += (double)t->offset.x / CELL;
    c->eye.y += (double)t->offset.y / CELL;
    c->eye_height += (double)t->rise / CELL;
    l->heading += (uint32_t)t->quarter_turns << QUARTER_TURN_BITS;
    l->hops++;
}

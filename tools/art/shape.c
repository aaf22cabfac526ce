#include "shape.h"

#include <math.h>

static float length(float x, float y) {
    return sqrtf(x * x + y * y);
}

point shape_offset(point origin, int x, int y) {
    return (point){(float)x + 0.5f - origin.x, (float)y + 0.5f - origin.y};
}

float shape_box(rect box, float radius, int x, int y) {
    const point half = {(float)box.width / 2, (float)box.height / 2};
    const point at = shape_offset(half, x - box.x, y - box.y);
    // A rounded box is everything within `radius` of a smaller, sharp one.
    const float past_x = fabsf(at.x) - (half.x - radius);
    const float past_y = fabsf(at.y) - (half.y - radius);
    return radius - length(fmaxf(past_x, 0), fmaxf(past_y, 0)) - fminf(fmaxf(past_x, past_y), 0);
}

float shape_disc(point center, float radius, int x, int y) {
    const point at = shape_offset(center, x, y);
    return radius - length(at.x, at.y);
}

float shape_diamond(point center, float radius, int x, int y) {
    const point at = shape_offset(center, x, y);
    return (radius - fabsf(at.x) - fabsf(at.y)) / sqrtf(2);
}

#include "distance_functions.h"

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

float shape_line(point from, point to, int x, int y) {
    const point at = shape_offset(from, x, y);
    const point direction = {to.x - from.x, to.y - from.y};
    const float along = (at.x * direction.x + at.y * direction.y) /
                        fmaxf(direction.x * direction.x + direction.y * direction.y, 1e-6f);
    const float fraction = fminf(fmaxf(along, 0), 1);
    return -length(at.x - fraction * direction.x, at.y - fraction * direction.y);
}

// A texel is inside if the outline passes to its right an odd number of times.
float shape_polygon(const point *corners, int count, int x, int y) {
    float inset = -INFINITY;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        const point from = corners[i];
        const point to = corners[(i + 1) % count];
        const point at = shape_offset(from, x, y);
        inset = fmaxf(inset, shape_line(from, to, x, y));
        if ((at.y < 0) != (shape_offset(to, x, y).y < 0)) {
            inside ^= at.x < at.y * (to.x - from.x) / (to.y - from.y);
        }
    }
    return inside ? -inset : inset;
}

float shape_ellipse(point center, point radii, int x, int y) {
    const point at = shape_offset(center, x, y);
    const point unit = {at.x / radii.x, at.y / radii.y};
    const float reach = length(unit.x, unit.y);
    const float steepness = length(unit.x / radii.x, unit.y / radii.y);
    return steepness > 0 ? (1 - reach) * reach / steepness : fminf(radii.x, radii.y);
}

float shape_length(point direction) {
    return length(direction.x, direction.y);
}

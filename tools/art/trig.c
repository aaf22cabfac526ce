#include "trig.h"

#include <math.h>

float fractional_part(float value) {
    return value - floorf(value);
}

// A parabola, bent to within a thousandth of the true curve.
float trig_sine(float turns) {
    const float x = 1 - 2 * fractional_part(turns);
    const float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

point trig_circle_point(point center, float radius, float turns) {
    return (point){center.x + radius * trig_sine(turns),
                   center.y - radius * trig_sine(turns + 0.25f)};
}

// A quadratic serves for the first eighth of a turn, and the rest are its mirror images.
float trig_angle(point direction) {
    const float across = fabsf(direction.x);
    const float up = fabsf(direction.y);
    const float slope = fminf(across, up) / fmaxf(fmaxf(across, up), 1e-6f);
    const float eighth = slope * (0.125f + 0.0435f * (1 - slope));
    const float quarter = across > up ? 0.25f - eighth : eighth;
    const float half = direction.y > 0 ? 0.5f - quarter : quarter;
    return direction.x < 0 ? 1 - half : half;
}

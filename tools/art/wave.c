#include "wave.h"

#include <math.h>

float wave_fraction(float value) {
    return value - floorf(value);
}

// A parabola, bent to within a thousandth of the true curve.
float wave_sine(float turns) {
    const float x = 1 - 2 * wave_fraction(turns);
    const float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

point wave_orbit(point center, float radius, float turns) {
    return (point){center.x + radius * wave_sine(turns),
                   center.y - radius * wave_sine(turns + 0.25f)};
}

// A quadratic serves for the first eighth of a turn, and the rest are its mirror images.
float wave_angle(point way) {
    const float across = fabsf(way.x);
    const float up = fabsf(way.y);
    const float slope = fminf(across, up) / fmaxf(fmaxf(across, up), 1e-6f);
    const float eighth = slope * (0.125f + 0.0435f * (1 - slope));
    const float quarter = across > up ? 0.25f - eighth : eighth;
    const float half = way.y > 0 ? 0.5f - quarter : quarter;
    return way.x < 0 ? 1 - half : half;
}

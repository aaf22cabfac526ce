// Sines and angles, worked out here because C libraries differ in how they round them.
// Angles are in whole turns, clockwise from straight up.
#ifndef ART_WAVE_H
#define ART_WAVE_H

#include "canvas.h"

float wave_sine(float turns);

/// What is left of `value` above the whole number below it.
float wave_fraction(float value);

/// The place that is `radius` from `center`, at an angle.
point wave_orbit(point center, float radius, float turns);

/// The angle of a direction, from 0 to 1.
float wave_angle(point way);

#endif

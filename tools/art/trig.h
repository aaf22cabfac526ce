// Sine and arctangent, computed here because C libraries differ in how they round them.
// Angles are in whole turns, clockwise from straight up.
#ifndef ART_TRIG_H
#define ART_TRIG_H

#include "canvas.h"

float trig_sine(float turns);

/// `value` - floor(`value`).
float fractional_part(float value);

/// The point that is `radius` from `center`, at an angle.
point trig_circle_point(point center, float radius, float turns);

/// The angle of a direction, from 0 to 1.
float trig_angle(point direction);

#endif

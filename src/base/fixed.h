// Fixed-point arithmetic, so that every machine computes the same game and the same frame.
#pragma once

#include "base/span.h"

// Lengths count millionths of a cell, and angles millionths of a degree. With decimal units the
// figures that people write, such as 0.2 cells or 2.5 degrees, are exact.
typedef int64_t fixed;

enum {
    CELL = 1000000,
    DEGREE = 1000000,
    QUARTER_TURN = 90 * DEGREE,
    HALF_TURN = 180 * DEGREE,
    FULL_TURN = 360 * DEGREE,
    TRIG_ONE = 1 << 30, // the sine of a quarter turn
};

// The same direction in [0, FULL_TURN).
fixed angle_wrap(fixed angle);

// Scaled by TRIG_ONE. The error is a few units, and zero at multiples of 90 degrees.
int64_t angle_sin(fixed angle);
int64_t angle_cos(fixed angle);

// Rounds to the nearest millionth.
fixed fixed_from_double(double value);

// Reads a number such as 12, -0.25 or .5 and nothing else. Digits past the sixth decimal are
// dropped, and a huge number saturates instead of overflowing.
bool fixed_parse(span s, fixed *value);

// The integer square root, rounded down.
fixed fixed_sqrt(int64_t square);

static inline double fixed_to_cells(fixed length) {
    return (double)length / CELL;
}

// Signs of age for a finished wall: cracks, stains, moss and broken plaster.
#ifndef ART_WEATHERING_H
#define ART_WEATHERING_H

#include "canvas.h"

#include <stdint.h>

/// A crack that wanders down from (x, y) for `rows` rows, fading as it goes.
void weather_crack(canvas *c, uint32_t seed, int x, int y, int rows);

/// Streaks where rain runs off a ledge above row `top`.
void weather_streaks(canvas *c, uint32_t seed, int top);

/// Moss that climbs about `rows` rows from the floor, and further in the joints.
void weather_moss(canvas *c, uint32_t seed, float rows);

/// Fills `area` with what is left of a coat of plaster.
void weather_plaster(canvas *c, uint32_t seed, rect area);

#endif

// Glazed tile and brass.
#ifndef ART_ORNAMENT_H
#define ART_ORNAMENT_H

#include "canvas.h"

#include <stdint.h>

/// One texel of an endless pattern of eight-pointed stars and crosses, set at `height`.
/// Neither coordinate may be negative.
texel ornament_stars(uint32_t seed, int x, int y, float height);

/// A band of glazed diamonds right round the canvas, ORNAMENT_BAND_HEIGHT rows from `top` down.
void ornament_band(canvas *c, uint32_t seed, int top);
enum { ORNAMENT_BAND_HEIGHT = 12 };

/// A brass tethering ring that hangs from a plate at (x, y).
void ornament_ring(canvas *c, int x, int y);

#endif

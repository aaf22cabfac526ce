// Animated flames. They are emissive, so paint them after light_bake.
#ifndef ART_FLAME_H
#define ART_FLAME_H

#include "canvas.h"

#include <stdint.h>

typedef struct {
    ramp material;
    point foot;
    float radius, height;
} flame;

/// The tone of the flame at a place, or below 0 outside it. It loops as `phase` goes from 0 to 1.
float flame_tone(const flame *f, uint32_t seed, float phase, point at);

/// Paints the flame as it is in the canvas's frame.
void flame_paint(canvas *c, uint32_t seed, flame f);

#endif

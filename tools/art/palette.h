// Every colour in the art. A ramp runs from the deepest shadow of a material to its brightest
// highlight. Shadows lean to violet and highlights to yellow, as under a low sun. So shading picks
// another step of the ramp, and never multiplies a colour.
#ifndef ART_PALETTE_H
#define ART_PALETTE_H

#include <stdint.h>

typedef enum {
    RAMP_SANDSTONE,
    RAMP_OCHRE,
    RAMP_LIMESTONE,
    RAMP_FIELDSTONE,
    RAMP_TERRACOTTA,
    RAMP_CLINKER,
    RAMP_TEAL,
    RAMP_BRASS,
    RAMP_IVY,
    RAMP_MOSS,
    RAMP_GRANITE,
    RAMP_BASALT,
    RAMP_SLATE,
    RAMP_MARBLE,
    RAMP_OAK,
    RAMP_IRON,
    RAMP_BRONZE,
    RAMP_BONE,
    RAMP_CRIMSON,
    RAMP_LAPIS,
    RAMP_VIOLET,
    RAMP_CYPRESS,
    RAMP_WATER,
    RAMP_FIRE,
    RAMP_AETHER,
    RAMP_AFTERGLOW,
    RAMP_TWILIGHT,
    RAMP_NIGHT,
    RAMP_CHALK,
    RAMP_DAWN,
    RAMP_CLOUD,
    RAMP_STORM,
    RAMP_CLEAR, ///< Transparent at every step.
    RAMP_COUNT
} ramp;

enum { RAMP_STEPS = 16 };

/// The step nearest to `tone`, kept within the ramp.
int palette_step(float tone);

/// The colour, as 0xRRGGBB, of a step from 0 (darkest) to RAMP_STEPS - 1.
uint32_t palette_color(ramp material, int step);

#endif

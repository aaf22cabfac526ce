// Orbs, bursts and smoke. They are 2D and emissive, so paint them after raster_finish.
#ifndef ART_MODELS_EFFECTS_H
#define ART_MODELS_EFFECTS_H

#include "canvas.h"

#include <stdint.h>

/// A ball of flame seen head on, which lights what is round it. It loops over the canvas's frames.
void effect_orb(canvas *c, uint32_t seed, ramp material, point center, float radius);

/// A star with four long rays and four short ones.
void effect_star(canvas *c, ramp material, point center, float radius);

/// Streaks that have flown `age` of the way to `radius`.
void effect_sparks(canvas *c, uint32_t seed, ramp material, point center, float radius, float age);

/// Billows that swell, cool and break up as `age` goes from 0 to 1.
void effect_cloud(canvas *c, uint32_t seed, ramp material, point center, float radius, float age);

/// The trail of a blade, behind all else, along a circle between two angles in turns.
void effect_slash(canvas *c, ramp material, point center, float radius, float from, float to);

#endif

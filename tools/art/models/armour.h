// A suit of plate with gilt edges, for the sentinel and the warden, and for the player to find.
#ifndef ART_MODELS_ARMOUR_H
#define ART_MODELS_ARMOUR_H

#include "models/rasterizer.h"
#include "models/skeleton.h"

/// The breastplate, with the waist at the origin of `chest`.
void armour_cuirass(const rasterizer *s, surface plate, transform chest);

/// The plates over a shoulder. `side` is -1 on the viewer's left, and 1 on the right.
void armour_pauldron(const rasterizer *s, surface plate, transform shoulder, float side);

/// Everything below the neck.
void armour_suit(const rasterizer *s, surface plate, surface cloth, const skeleton *b);

/// Where the pauldron of one of the arms sits.
transform armour_shoulder(const skeleton *b, int arm);

#endif

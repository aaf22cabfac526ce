// A suit of plate with gilt edges, for the sentinel and the warden, and for the player to find.
#ifndef ART_CAST_ARMOUR_H
#define ART_CAST_ARMOUR_H

#include "cast/body.h"
#include "cast/stage.h"

/// The breastplate, with the waist at the joint.
void armour_cuirass(const stage *s, skin plate, joint chest);

/// The plates over a shoulder. `side` is -1 on the viewer's left, and 1 on the right.
void armour_pauldron(const stage *s, skin plate, joint shoulder, float side);

/// Everything below the neck.
void armour_suit(const stage *s, skin plate, skin cloth, const body *b);

/// Where the pauldron of one of the arms sits.
joint armour_shoulder(const body *b, int arm);

#endif

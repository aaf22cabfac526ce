// What lies within the player's reach.
#pragma once

#include "sim/doors.h"
#include "sim/spot.h"

// The door that `use` would work on: the first one ahead, or a little to one side, whose panel is
// near enough. False if there is none.
bool reach_door(const doors *world, spot from, fixed heading, cell *found);

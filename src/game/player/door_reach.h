// What lies within the player's reach.
#pragma once

#include "game/doors.h"
#include "world/vec2.h"

// The door that `use` would work on: the first one ahead, or a little to one side, whose panel is
// near enough. False if there is none.
bool reach_door(const doors *all_doors, vec2 from, fixed heading, cell *found);

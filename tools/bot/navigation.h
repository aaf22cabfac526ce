// Finding the way, with a flow field such as enemies follow.
#pragma once

#include "game/state.h"

typedef enum secrets { SECRETS_AVOIDED, SECRETS_OPENED } secrets;

// Fills the field with the steps from the player to each cell that the keys in hand lead to. No
// way leads across an exit.
void navigation_flood_fill(const flow_field *t, const cub_game *game, secrets way);

// The buttons that take the player towards `goal`, doors and all. 0 if there is no way.
uint32_t navigation_follow(const flow_field *t, const cub_game *game, cell goal);

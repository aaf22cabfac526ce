// The lifts of a scene as they rise and sink. A tick spends nothing on those that are at rest.
#pragma once

#include "game/state.h"

void lifts_reset(cub_game *game);

// Sends it towards its other end.
void lift_reverse(cub_game *game, uint32_t index);

// Puts it where an earlier version of it was. Its wait begins again.
void lift_resume(cub_game *game, uint32_t index, fixed rise, bool wants_top);

// For a player who stands on this lift. One with no channel starts, unless it is moving already or
// has carried the player here.
void lift_board(cub_game *game, uint32_t index);

// Moves them for one tick, with the bodies that stand on them. One that would leave a body too
// little room stays where it is. One that starts to move gives an event and its sound.
void lifts_advance(cub_game *game);

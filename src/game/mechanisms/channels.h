// Channels: a pulse from one tile opens the doors and moves the lifts that receive its name.
#pragma once

#include "game/state.h"

// Nothing happens unless the tile sends. A channel carries one pulse at most in a tick, so two
// enemies that die together do not send a lift up and straight down again.
void channel_send(cub_game *game, const tile *sender);

// Flips the switch in this cell, and sends its pulse.
void switch_use(cub_game *game, cell c);

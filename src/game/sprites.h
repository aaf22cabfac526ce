// The sprites of enemies, items and projectiles. Nothing in a game depends on them, and each is
// worked out only when a renderer asks for it.
#pragma once

#include "game/state.h"

void sprites_list(const cub_game *game, sprite_instance_list lists[SPRITE_INSTANCE_LISTS]);

// The sprites of enemies, items and projectiles. Nothing in a game depends on them, and each is
// worked out only when a renderer asks for it.
#pragma once

#include "game/state.h"

void sprites_list(const cub_game *game, sprite_instance_list lists[SPRITE_INSTANCE_LISTS]);

// Above this pace, the player is shown walking.
enum { WALKING_PACE = CELL / 4 };

// The player, where the view's camera is. It has no picture unless the scene has one.
sprite_instance sprites_reflection(const cub_game *game, const view *v);

// How everything that can move or vanish looks at the moment. Nothing in a game depends on it, and
// it is worked out only for what a renderer asks about.
#pragma once

#include "game/state.h"

void looks_list_sprite_instances(const cub_game *game,
                                 sprite_instance_list lists[SPRITE_INSTANCE_LISTS]);

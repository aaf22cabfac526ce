// How everything that can move or vanish looks at the moment. Nothing in a game depends on it.
#pragma once

#include "sim/state.h"

// The most figures that a game in this scene can have.
size_t looks_capacity(const cub_scene *scene);

void looks_update(cub_game *game);

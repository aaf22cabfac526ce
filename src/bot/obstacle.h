// Something that stops the player, and where it is.
#pragma once

#include "internal/solve.h"
#include "scene/scene.h"

typedef struct obstacle {
    cub_obstacle kind;
    cell at;
} obstacle;

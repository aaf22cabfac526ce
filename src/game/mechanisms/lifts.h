// The lifts of a scene as they rise and sink. A tick spends nothing on those that are at rest.
#pragma once

#include "game/state.h"

void lifts_reset(cub_game *game);

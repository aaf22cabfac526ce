// Gathers what the menu needs of a game, so that it need not know the layers that hold it.
#pragma once

#include "menu/model/state.h"

game_facts menu_facts_of(const cub_game *game);

// What a key or a button does in an open menu. These controls cannot be rebound.
#pragma once

#include "menu/model/state.h"

cub_menu_command presses_handle(cub_menu *m, const game_facts *game, cub_control control);

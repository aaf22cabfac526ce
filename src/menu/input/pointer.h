// What a mouse or a finger does in an open menu.
#pragma once

#include "menu/view/geometry.h"

cub_menu_command pointer_moves(cub_menu *m, const game_facts *game, int32_t x, int32_t y,
                               bool is_held);
cub_menu_command pointer_clicks(cub_menu *m, const game_facts *game);

// `direction` is 1 for down, and -1 for up.
void pointer_scrolls(cub_menu *m, const game_facts *game, int direction);

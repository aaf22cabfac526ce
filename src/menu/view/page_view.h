// Draws the top page of an open menu, over the whole frame.
#pragma once

#include "menu/model/state.h"

void page_view_draw(const clipped_canvas *target, cub_menu *m, const game_facts *game);

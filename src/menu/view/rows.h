// Draws one item of a list.
#pragma once

#include "menu/view/geometry.h"

void row_draw_item(const clipped_canvas *target, const cub_menu *m, const game_facts *game,
                   const page_geometry *g, const menu_item *item);

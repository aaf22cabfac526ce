// What each page holds.
#pragma once

#include "menu/model/state.h"

// Lists the items of the top page, and makes sure that the selection is one that is enabled.
void pages_list_items(cub_menu *m, const game_facts *game);

// Opens a page over the others, with its likeliest item selected.
void pages_push(cub_menu *m, const game_facts *game, page_id id, uint32_t subject);
void pages_pop(cub_menu *m);
void pages_close_all(cub_menu *m);

const char *pages_heading(const cub_menu *m, const game_facts *game);

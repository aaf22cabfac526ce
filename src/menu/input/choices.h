// What choosing an item does, by whatever device.
#pragma once

#include "menu/view/geometry.h"
#include "settings/values.h"

static inline cub_menu_command command_of(cub_menu_command_kind kind) {
    return (cub_menu_command){.kind = kind};
}

cub_menu_command choice_accept(cub_menu *m, const game_facts *game, const menu_item *item);
cub_menu_command choice_of_button(cub_menu *m, const game_facts *game, const menu_item *item,
                                  row_button which);

// Leaves the top page. The title cannot be left.
cub_menu_command choice_back(cub_menu *m);
cub_menu_command choice_resume(cub_menu *m);

cub_menu_command choice_of_value(cub_menu *m, setting_id which, fixed value);

// Gives the top page the control that it awaits.
cub_menu_command choice_of_control(cub_menu *m, cub_control control);

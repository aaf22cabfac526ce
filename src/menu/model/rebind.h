// Changes to the bindings. No change can lock a player out: the menu's own controls are fixed, and
// so are Esc and the gamepad's Start, which open it.
#pragma once

#include "menu/model/state.h"

typedef struct control_list {
    cub_control controls[CUB_CONTROLS_PER_ACTION];
    size_t count;
} control_list;

// Each of these is about the devices whose page is open.
control_list rebind_controls_shown(const cub_menu *m, cub_action action);
void rebind_clear(cub_menu *m, cub_action action);
void rebind_reset(cub_menu *m);

// Binds a control, in place of the action's others on that device unless `is_added`. The menu's
// message says what that did to another action. If it is refused, the message says why.
bool rebind_assign(cub_menu *m, cub_action action, cub_control control, bool is_added);

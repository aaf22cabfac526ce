// Which controls each action has.
#pragma once

#include "settings/controls.h"

extern const char *const action_names[CUB_ACTION_COUNT];

void bindings_reset(cub_settings *s);

size_t bindings_count(const cub_settings *s, cub_action action);

// CUB_ACTION_COUNT if the control has no action.
cub_action bindings_find(const cub_settings *s, cub_control control);

// Takes the control from the action that has it, if any does.
void bindings_remove(cub_settings *s, cub_control control);

// Moves the control to the end of the action's list, which must have room.
void bindings_add(cub_settings *s, cub_action action, cub_control control);

// Whether every bound control exists, may be bound, and has one action.
bool bindings_are_valid(const cub_settings *s);

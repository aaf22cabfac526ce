// The names that a player sees.
#pragma once

#include "settings/values.h"

const char *label_of_action(cub_action action);
// The name of the group of actions that begins with this one, or NULL if none does.
const char *label_of_group_from(cub_action action);
const char *label_of_setting(setting_id which);
const char *label_of_difficulty(cub_difficulty difficulty);
const char *label_of_slot_kind(cub_slot_kind kind);

typedef struct control_label {
    char text[24];
} control_label;

// Such as "Left Shift" or "RB".
control_label label_of_control(cub_control control);

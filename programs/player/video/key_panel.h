// The text of the panels that list the controls, as the player has bound them.
#pragma once

#include "cub3d.h"

typedef enum key_panel_kind {
    KEY_PANEL_ALL,   // the keyboard and the mouse
    KEY_PANEL_PAUSE, // only the ways out of a pause
    KEY_PANEL_GAMEPAD,
} key_panel_kind;

// For cub_overlay's `panel`. The caller frees it. NULL if memory runs out.
char *key_panel_write(const char *title, key_panel_kind kind, const cub_settings *settings,
                      bool has_menu);

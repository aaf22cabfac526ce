// Opens the menu, and does what it asks: saving, loading, starting afresh and leaving.
#pragma once

#include "player/app.h"

// The caller then calls `app_refresh`, as it does after each of these.
void menu_open(app *a, cub_menu_page page);
void menu_obey(app *a, cub_menu_command command);

void menu_quick_save(app *a);
void menu_quick_load(app *a);

// Says so if the save that the game came from is older than an edit of its level.
void menu_mention_edited_level(app *a);

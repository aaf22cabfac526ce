// Tells games apart, for each to have a folder of saves.
#pragma once

#include "cub3d.h"

// The same for every way to name one level. A level of the stock has the same on every machine.
uint64_t level_identity(const char *path);

enum { GAME_FOLDER_NAME_BYTES = 64 };

// The first level of the game's first episode: its name for people, and then its identity.
void game_folder_name(const cub_campaign *campaign, char name[GAME_FOLDER_NAME_BYTES]);

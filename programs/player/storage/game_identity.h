// Tells episodes apart, for each to have a folder of saves.
#pragma once

#include "cub3d.h"

#include <limits.h>

// The same for every way to name one level. A level of the stock has the same on every machine.
uint64_t level_identity(const char *path);

// The index of the episode that the campaign is.
uint32_t episode_current(const cub_campaign *campaign);

// The folder of an episode's saves, which need not exist. It depends on nothing but the episode's
// first level, so a game may list its episodes in any order. False if there is no such episode, or
// no home.
bool episode_folder(const cub_campaign *campaign, uint32_t index, char path[PATH_MAX]);

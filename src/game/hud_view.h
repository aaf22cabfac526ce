// What the HUD shows of a game. The HUD owns none of it, and no tick reads it.
#pragma once

#include "game/state.h"

// A `hud` points to an inventory and a tally, so the handle keeps those ready. Call this after any
// change to the state.
void hud_view_update(cub_game *game);

hud hud_view(const cub_game *game);

// Those of the latest `says`, or NULL once their time is over.
const char *hud_view_words(const cub_game *game);

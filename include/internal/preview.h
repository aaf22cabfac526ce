// What a live preview needs: one level at a time, played while its files are being edited.
#pragma once

#include "cub3d.h"

// As cub_campaign_load, but it reads no other level and does not ask whether the game can be won.
// So a level loads whatever is wrong with those that it leads to.
cub_status cub_preview_load(const char *path, const cub_scene_options *options, cub_report *report,
                            cub_campaign **campaign);

// As cub_game_travel, into a campaign that was loaded from the game's destination. Afterwards the
// game no longer needs its old campaign.
cub_status cub_preview_travel(cub_game *game, cub_campaign *campaign);

// As cub_game_reload, after the map has gained `columns` at its left edge and `rows` at its top.
// Either is negative for a loss.
cub_status cub_preview_reload(cub_game *game, cub_campaign *campaign, int32_t columns,
                              int32_t rows);

// Makes the game's saves and menus those of `campaign`, which begins at an earlier level. Its own
// level stays in the campaign that it was loaded in, and both must outlive the game.
void cub_preview_set_episode(cub_game *game, cub_campaign *campaign);

// Starts the game's level again, with what the player carried into it.
void cub_preview_restart(cub_game *game);

// The `HINT` of the campaign's first level, or NULL.
const char *cub_preview_hint(const cub_campaign *campaign);
// Replaces it with a copy of `hint`. No other thread may be using the campaign.
cub_status cub_preview_set_hint(cub_campaign *campaign, const char *hint);

// How many of the report's findings are errors that guessing mended. `code` may be NULL, for all.
size_t cub_report_guesses(const cub_report *report, const char *code);

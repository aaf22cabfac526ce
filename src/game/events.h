// What a tick tells the player: sounds, and news for the HUD.
#pragma once

#include "game/state.h"

enum { EARSHOT = 24 * CELL };

void events_sound(cub_game *game, sound_id sound, vec2 at);
void events_occasion(cub_game *game, occasion what);
void events_message(cub_game *game, message_kind kind, const tile *about);

// Forgets the last tick's sounds, and makes everything on the HUD a tick older.
void events_age(cub_game *game);

// How loud a sound from `at` is in the player's ears, each from 0 to 255.
void events_hear(const cub_game *game, vec2 at, uint8_t *left, uint8_t *right);

// What a tick reports: its events and sounds, and the message that the HUD shows.
#pragma once

#include "game/state.h"

enum { EARSHOT = 24 * CELL };

// cub_event_kind says what `index` and `amount` mean for each kind.
void events_add(cub_game *game, cub_event_kind kind, const tile *t, uint32_t index,
                uint32_t amount);
void events_sound(cub_game *game, sound_id sound, vec2 at);
// One of the player's own sounds.
void events_cue(cub_game *game, cue what);
void events_message(cub_game *game, message_kind kind, const tile *about);

// Shows the words of a tile, if it has any.
void events_say(cub_game *game, const tile *t);

// Forgets the last tick's events, and adds a tick to every age.
void events_begin_tick(cub_game *game);

enum { FULL_VOLUME = 255 };

// How loud a sound from `at` is in the player's ears, each from 0 to FULL_VOLUME.
void events_hear(const cub_game *game, vec2 at, uint8_t *left, uint8_t *right);

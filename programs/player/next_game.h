// A game that is loaded during play, to take the place of the one in the window.
#pragma once

#include "common/game/loaded_game.h"

typedef struct next_game {
    cub_status status; // unless it is CUB_OK, only `loaded.report` may be used, and may be NULL
    loaded_game loaded;
    char path[];
} next_game;

// These print nothing, and return NULL if memory runs out. What `options` points to must outlive
// the game.
next_game *next_game_start(const char *scene, const cub_scene_options *options);
next_game *next_game_restore(const char *save, const cub_scene_options *options);

// It accepts NULL.
void next_game_destroy(next_game *next);

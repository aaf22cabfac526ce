// A test fixture: a scene loaded from the in-memory file system, and a game on it.
#pragma once

#include "support/memory_fs.h"

typedef struct game_fixture {
    memory_fs memory_fs;
    cub_scene *scene;
    cub_game *game;
} game_fixture;

// `rest` is as for memory_fs_load. Start from zeros, and put any other files on the disk first.
void play_start(game_fixture *p, const char *rest);
void play_hold(game_fixture *p, int ticks, uint32_t buttons);
void play_end(game_fixture *p);

// Saves a game of `campaign` on the disk, and returns a new game that is restored from that save.
cub_game *play_save_and_restore(memory_fs *d, cub_campaign *campaign, const cub_game *game);

// A test fixture: a scene loaded from the in-memory file system, and a game on it.
#pragma once

#include "support/disk.h"

typedef struct playthrough {
    disk disk;
    cub_scene *scene;
    cub_game *game;
} playthrough;

// `rest` is as for disk_load. Start from zeros, and put any other files on the disk first.
void play_start(playthrough *p, const char *rest);
void play_hold(playthrough *p, int ticks, uint32_t buttons);
void play_end(playthrough *p);

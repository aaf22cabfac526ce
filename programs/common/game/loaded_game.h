// A loaded scene, and the game that is played in it. A tick or a reload may replace both, so
// keep no pointer to either.
#pragma once

#include "common/files/file_watcher.h"
#include "cub3d.h"

#include <limits.h>

typedef struct loaded_game {
    char path[PATH_MAX];       // of the current level
    cub_scene_options options; // the caller's, with `reader`
    cub_reader reader;         // fills `files`
    file_watcher files;        // those of the latest load
    cub_report *report;        // likewise
    cub_scene *scene;
    cub_game *game;
} loaded_game;

// If the scene is faulty, its findings follow `Error`. Close it even then. It must not
// move, and what `options` points to must outlive it.
bool loaded_game_open(loaded_game *s, const char *path, const cub_scene_options *options);
void loaded_game_close(loaded_game *s);

// Advances the game by one tick, and follows an exit. Every tick of play and of a replay goes
// through here.
cub_status loaded_game_step(loaded_game *s, const cub_input *input);

// If the player has reached an exit, loads the level that it leads to. It prints nothing. On
// failure the game stays at the exit: it must not be stepped, but this may be called again.
cub_status loaded_game_travel(loaded_game *s);

// Loads the current level afresh, and keeps the player's place. It prints nothing, and on failure
// the old scene and game stay.
cub_status loaded_game_reload(loaded_game *s);

// If `frame` has no size, gives it that of the scene's `R` line. False if it was left alone.
bool loaded_game_size_frame(const loaded_game *s, cub_renderer_options *frame);

// Says why a load failed, if it did. `report` is the one that it filled.
bool load_status_report(cub_status status, const cub_report *report);

// Prints the warnings of a valid scene. Nothing may come before an `Error`, so call this once the
// command has succeeded.
void loaded_game_warn(const loaded_game *s);

// A scene that has been loaded, and a game begun in it. A tick or a reload may replace both, so
// keep no pointer to either.
#pragma once

#include "common/files/file_watcher.h"
#include "cub3d.h"

#include <limits.h>

typedef struct stage {
    char path[PATH_MAX];       // of the current level
    cub_scene_options options; // the caller's, with `reader`
    cub_reader reader;         // fills `files`
    watchlist files;           // those of the latest load
    cub_report *report;        // likewise
    cub_scene *scene;
    cub_game *game;
} stage;

// If the scene is faulty, its findings follow `Error`. Close the stage even then. It must not
// move, and what `options` points to must outlive it.
bool stage_open(stage *s, const char *path, const cub_scene_options *options);
void stage_close(stage *s);

// Advances the game by one tick, and then travels. Every tick of play and of a replay goes through
// here.
cub_status stage_step(stage *s, const cub_input *input);

// If the player has reached an exit, loads the level that it leads to. It prints nothing. On
// failure the game stays at the exit: it must not be stepped, but this may be called again.
cub_status stage_travel(stage *s);

// Loads the current level afresh, and keeps the player's place. It prints nothing, and on failure
// the old scene and game stay.
cub_status stage_reload(stage *s);

// If `frame` has no size, gives it that of the scene's `R` line. False if it was left alone.
bool stage_size_frame(const stage *s, cub_renderer_options *frame);

// Says why a load failed, if it did. `report` is the one that it filled.
bool stage_accept(cub_status status, const cub_report *report);

// Prints the warnings of a valid scene. Nothing may come before an `Error`, so call this once the
// command has succeeded.
void stage_warn(const stage *s);

// A scene that has been loaded, and a game begun in it.
#pragma once

#include "cub3d.h"

typedef struct stage {
    cub_report *report;
    cub_scene *scene;
    cub_game *game;
} stage;

// If the scene is faulty, its findings follow `Error`. Close the stage even then.
bool stage_open(stage *s, const char *path, const cub_scene_options *options);
void stage_close(stage *s);

// Advances the game by one tick. Every tick of play and of a replay goes through here. It may
// replace the scene and the game, so keep no pointer to either.
void stage_step(stage *s, const cub_input *input);

// Says why a load failed, if it did. `report` is the one that it filled.
bool stage_accept(cub_status status, const cub_report *report);

// Prints the warnings of a valid scene. Nothing may come before an `Error`, so call this once the
// command has succeeded.
void stage_warn(const stage *s);

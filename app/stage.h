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

// Prints the warnings of a valid scene. Nothing may come before an `Error`, so call this once the
// command has succeeded.
void stage_warn(const stage *s);

// One moment of a game, as the simulation hands it to the renderer. They share nothing else.
#pragma once

#include "scene/scene.h"

typedef struct view {
    const cub_scene *scene;
    pose camera; // always in a walkable cell
} view;

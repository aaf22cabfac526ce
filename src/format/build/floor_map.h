// Which floor and ceiling each cell shows. A sprite or the player may stand indoors or out, so a
// cell that names neither takes those of the floor around it.
#pragma once

#include "scene/scene.h"

// Makes the scene's `ground`, unless all of it would be the same.
void floor_map_build(cub_scene *scene);

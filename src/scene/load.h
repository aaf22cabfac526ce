// Loading: from a path to a scene, and to all that is wrong with it.
#pragma once

#include "scene/read/loader.h"

// Fills in `l->scene`, which is valid if no error was counted and neither arena failed.
void load_scene(loader *l, const char *path);

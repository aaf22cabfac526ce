// Where a new scene's textures go, and how the scene names them.
//
// Other programs open a path from the working directory, and split it at a space. This one also
// looks in the scene's folder and its parents. A path should suit both, and be relative if it can.
#pragma once

#include <limits.h>
#include <stdbool.h>

// Both end in a slash.
typedef struct texture_folder {
    char path[PATH_MAX];    // as this process reaches it
    char written[PATH_MAX]; // as the scene has it
    bool opens_from_here;   // or else they must be run from the scene's folder
} texture_folder;

bool texture_folder_choose(texture_folder *s, const char *scene);

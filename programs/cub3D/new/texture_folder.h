// Where a new scene's textures go, and how the scene names them.
//
// Other programs open a path from the working directory, and split it at a space. This one also
// looks in the scene's folder and its parents. A path should suit both, and be relative if it can.
#pragma once

#include <limits.h>
#include <stdbool.h>

// Both end in a slash.
typedef struct shelf {
    char folder[PATH_MAX];  // as this process reaches it
    char written[PATH_MAX]; // as the scene has it
    bool suits_others;      // or else they must be run from the scene's folder
} shelf;

bool shelf_choose(shelf *s, const char *scene);

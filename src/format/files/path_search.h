// Resolves the paths in a scene. Few real scenes name their files from their own folder, and most
// from their project's root. So a relative path is tried from the scene's folder, then from the
// working directory, then from four of the scene's parent folders. A legend's paths start from
// the legend's folder in the same way. A stock path has only one place.
#pragma once

#include "format/files/file.h"

// Finds the regular file that `path` names. If there is none, it says where it looked, under the
// rule `unreadable`, and returns false. `*found` is then the file that it suggests, or zeros.
bool search_for(loader *l, place path, rule unreadable, file *found);

// Finds the folder that `path` names, from the same places. This reports nothing.
bool search_for_folder(loader *l, place path, file *found);

// Whether search_for would find it. This reports nothing.
bool search_finds(loader *l, place path);

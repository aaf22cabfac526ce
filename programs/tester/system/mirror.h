// A stand-in for the working directory, inside the workspace. It holds a symbolic link to each of
// the real one's entries, so a program finds its own files there. Scenes and textures can then have
// short relative paths, and nothing is written in the user's folder.
#pragma once

#include "tester/system/workspace.h"

// These two are real folders, with links to whatever the user's folders of the same names hold.
#define MIRROR_SCENES "maps"
#define MIRROR_TEXTURES "textures"

enum { MIRROR_DEPTH = 2 }; // how many folders below the workspace's root it lies

// Makes it the working directory, until `workspace_return` or `workspace_close`.
bool mirror_enter(workspace *w);

// Makes each texture in the workspace's root appear in the mirror, and in its MIRROR_TEXTURES.
void mirror_link_textures(const workspace *w);

// The absolute path of a file in one of the mirror's folders, which may be ".".
path mirror_path(const workspace *w, const char *folder, const char *name);

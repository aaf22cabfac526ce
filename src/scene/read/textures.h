// From a path in a scene to a texture.
#pragma once

#include "scene/read/loader.h"

// Whether it ends in .xpm or .png, in any letter case.
bool textures_is_path(span value);

// NULL if the texture is faulty, and also if the scene is only being checked.
const texture *textures_read(loader *l, place path);

// A small picture of a texture file, for an editor to show.
#pragma once

#include "format/loader.h"
#include "internal/document.h"

// Works in the loader's scratch arena. False if the file is no valid texture.
bool preview_read(loader *l, const char *path, cub_preview *out);

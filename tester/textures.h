// The texture files that the scenes name: the four marked ones, and the odd and broken ones.
#pragma once

#include "run/workspace.h"

typedef enum texture_format { TEXTURE_XPM, TEXTURE_PNG } texture_format;

// With the dot.
const char *texture_extension(texture_format format, bool capitals);

void textures_write(const workspace *w, texture_format format);

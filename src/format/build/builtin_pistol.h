// The default weapon: a pistol in a gloved hand, seen from behind, as a strip of square frames.
#pragma once

#include "image/image.h"

enum { PISTOL_SIDE = 112, PISTOL_FRAMES = 5 };

texel pistol_at(int x, int y);

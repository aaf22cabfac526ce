// Turns a parsed, valid scene into one that can be played and drawn.
#pragma once

#include "format/loader.h"

// Fills in every tile's defaults, and builds the scene's lists and fields.
void scene_build(loader *l);

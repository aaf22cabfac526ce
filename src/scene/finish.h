// From what a valid scene says to what playing and drawing it need.
#pragma once

#include "scene/read/loader.h"

// Fills in every tile's defaults, and builds the scene's lists and fields.
void finish_scene(loader *l);

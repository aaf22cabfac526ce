// From what a valid scene says to what playing and drawing it need.
#pragma once

#include "format/loader.h"

// Fills in every tile's defaults, and builds the scene's lists and fields.
void scene_build(loader *l);

// Paints what stands in for a missing picture. If memory runs out, the animation has no frames.
#pragma once

#include "base/span.h"
#include "scene/tile.h"

// A panelled wall with the name of its side.
animation stand_in_wall(arena *storage, face side);

animation stand_in_plain(arena *storage, uint32_t color);

// A sprite that can be walked through: a map pin that shows one character.
tile stand_in_marker(arena *storage, span label_text);

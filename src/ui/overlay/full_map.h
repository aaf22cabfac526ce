// The map over the whole frame, between the level's title and its tally.
#pragma once

#include "ui/draw/occupied_rects.h"
#include "world/map_knowledge.h"
#include "world/view.h"

// The arguments are those of minimap_draw. At the middle zoom it holds all that is known, if that
// leaves two pixels for a cell. What does not fit is scrolled to follow the player.
// It claims the rows of its title and its tally, and returns the area between them.
rect full_map_draw(const clipped_canvas *target, layout *taken, const view *v,
                   const map_knowledge *known, float tan_half_fov, int32_t zoom);

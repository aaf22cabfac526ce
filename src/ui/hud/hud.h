// The head-up display (HUD): the weapon, the gauges and the messages that are drawn over the world.
// It is computed from the view, so nothing is kept between frames. A scene that is not a game has
// no HUD.
#pragma once

#include "ui/draw/occupied_rects.h"
#include "world/view.h"

// If not, hud_draw draws nothing.
bool hud_is_shown(const view *v);

// The frame is the target's clip rectangle.
void hud_draw(const clipped_canvas *target, const view *v);

// Where hud_draw puts its text and gauges, for the overlays to keep clear of. It includes the room
// that the HUD leaves for the status and the minimap.
layout hud_layout(rect frame, const view *v);

// The game goes on under the full map. So this shows the health in a corner of `map`, and each
// blow.
void hud_draw_over_map(const clipped_canvas *target, layout *taken, const view *v, rect map);

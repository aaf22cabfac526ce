// What a game shows over the picture of its world: the weapon in view, the gauges, and the news.
// It all follows from the view, so nothing is kept between frames. A scene that is no game gets
// none of it.
#pragma once

#include "ui/draw/layout.h"
#include "world/view.h"

// The frame is the easel's clip.
void hud_draw(const clipped_canvas *target, const view *v);

// Where hud_draw puts its text and gauges, for the overlays to keep clear of. It includes the room
// that the HUD leaves for the status and the minimap.
layout hud_layout(rect frame, const view *v);

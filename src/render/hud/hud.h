// What a game shows over the picture of its world: the weapon in view, the gauges, and the news.
// It all follows from the view, so nothing is kept between frames. A scene that is no game gets
// none of it.
#pragma once

#include "render/overlay/paint.h"
#include "scene/view.h"

// The frame is the easel's clip.
void hud_draw(const easel *e, const view *v);

// The pixels that the gauges take at the bottom of the frame, for other things to keep clear of.
int32_t hud_height(const easel *e, const view *v);

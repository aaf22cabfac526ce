// How something looks, in small: a colour, or a square thumbnail of a picture's first frame.
#pragma once

#include "scene/tile.h"

// Each adds "color" or "thumbnail" to the open record, unless there is nothing to show.
void swatch_of_animation(const animation *r);
void swatch_of_surface(const surface *s);

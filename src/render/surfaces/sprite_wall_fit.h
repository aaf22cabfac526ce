// Keeps sprites from cutting into walls. A billboard turns with the camera, so it sweeps a circle
// on the floor. A wall inside that circle would cut it, or let it show through. So a sprite is
// drawn a little further from walls and door panels than it stands, and smaller in a narrow space.
#pragma once

#include "world/view.h"

// Changes `x`, `y` and `size` until nothing is within the sprite's radius. The result does not
// depend on the camera, and changes smoothly as the sprite or a door moves.
void wall_fit(const view *v, sprite_instance *f);

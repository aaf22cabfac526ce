// A billboard turns with the camera, so it sweeps a circle on the floor. A wall inside that circle
// would cut it from some side, or let it show through. So a figure is drawn a little further from
// walls and door panels than it stands, and smaller where the space is too narrow for it.
#pragma once

#include "world/view.h"

// Changes `x`, `y` and `size` until nothing is within the figure's radius. The result does not
// depend on the camera, and changes smoothly as the figure or a door moves.
void wall_fit(const view *v, sprite_instance *f);

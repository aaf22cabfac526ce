// Play in a window. This is the only header of the folder that the rest of the program includes,
// and SDL is used nowhere outside it.
#pragma once

#include "stage.h"

// Plays until the user quits. `frame` gives the window's first size, which is cut down to the
// display's if `fit_display`. The scene's warnings are printed once the first frame is up.
bool window_play(const stage *loaded, cub_renderer_options frame, bool fit_display);

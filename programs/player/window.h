// Play in a window: the entry point of this folder. SDL is used nowhere outside the folder.
#pragma once

#include "player/session.h"

typedef struct window_options {
    double sensitivity; // 0 for that of the settings
    bool mouse_follows; // it never tries to capture the pointer
    bool mute;
    bool at_title;       // the game must be a new one
    uint32_t draw_flags; // any `cub_draw_flag`s
} window_options;

// Runs until the user quits, and then ends the session. `frame` gives the window's first size.
// Warnings are printed once the first frame is up. The session's `loaded` may be closed by then,
// and can safely be closed again.
typedef bool window_function(session *shown, cub_renderer_options frame, window_options options);

// cub3D calls the first, which is in loader/. That loads cub3D-play.so, and calls the second in it.
window_function window_run;
__attribute__((visibility("default"))) window_function window_module_run;

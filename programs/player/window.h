// Play in a window: the entry point of this folder. SDL is used nowhere outside the folder.
#pragma once

#include "player/session.h"

typedef struct mouse_options {
    double sensitivity; // 0 for the default, which is 1
    bool follows;       // never tries to capture the pointer
} mouse_options;

typedef struct window_options {
    mouse_options mouse;
    bool mute;
    uint32_t draw_flags; // any `cub_draw_flag`s
} window_options;

// Runs until the user quits, and then ends the session. `frame` gives the window's first size.
// Warnings are printed once the first frame is up.
typedef bool window_function(session *shown, cub_renderer_options frame, window_options options);

// cub3D calls the first, which is in loader/. That loads cub3D-play.so, and calls the second in it.
window_function window_run;
__attribute__((visibility("default"))) window_function window_module_run;

// Stands in for the player in a build without SDL.
#include "player/window.h"

#include "common/errors.h"

bool window_run(session *shown, cub_renderer_options frame, window_options options) {
    (void)shown;
    (void)frame;
    (void)options;
    fail("this cub3D was built without SDL2, so it cannot open a window");
    hint("run 'make setup' and build again, or use 'cub3D render', which needs no window");
    return false;
}

// The only file of the player that is linked into cub3D. The rest is a module, loaded when a window
// is wanted: SDL brings some 70 libraries, which would cost every other command 15 ms to load.
#include "player/window.h"

#include "common/errors.h"
#include "common/required_part.h"

#include <dlfcn.h>

// The module is never unloaded, since SDL's libraries leave threads and exit handlers behind.
static window_function *load_module(void) {
    cub_part module;
    if (!required_part_find("the player", "cub3D-play.so", &module)) {
        hint("copy it along with cub3D, or use 'make install'");
        return NULL;
    }
    void *handle = dlopen(module.path, RTLD_NOW | RTLD_LOCAL);
    window_function *run;
    *(void **)&run = handle ? dlsym(handle, "window_module_run") : NULL;
    if (!run) {
        fail("cannot load the player: %s", dlerror());
        hint("a window needs SDL2 and SDL2_mixer, which 'make setup' installs; 'cub3D render' "
             "needs neither");
    }
    return run;
}

bool window_run(session *shown, cub_renderer_options frame, window_options options) {
    window_function *run = load_module();
    return run && run(shown, frame, options);
}

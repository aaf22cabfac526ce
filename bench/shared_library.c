#include "shared_library.h"

#include <dlfcn.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>

// ISO C has no cast from dlsym's result to a function pointer, so its bytes are copied.
void shared_library_find(const shared_library *l, const char *name, void *call) {
    void *found = dlsym(l->handle, name);
    if (!found) {
        errx(EXIT_FAILURE, "%s", dlerror());
    }
    memcpy(call, &found, sizeof found);
}

shared_library shared_library_open(const char *path) {
    shared_library l = {.handle = dlopen(path, RTLD_NOW | RTLD_LOCAL)};
    if (!l.handle) {
        errx(EXIT_FAILURE, "%s", dlerror());
    }
    shared_library_find(&l, "cub_scene_load", &l.scene_load);
    shared_library_find(&l, "cub_scene_destroy", &l.scene_destroy);
    shared_library_find(&l, "cub_game_create", &l.game_create);
    shared_library_find(&l, "cub_game_destroy", &l.game_destroy);
    shared_library_find(&l, "cub_game_step", &l.game_step);
    shared_library_find(&l, "cub_game_pose", &l.game_pose);
    shared_library_find(&l, "cub_game_place", &l.game_place);
    shared_library_find(&l, "cub_renderer_create", &l.renderer_create);
    shared_library_find(&l, "cub_renderer_destroy", &l.renderer_destroy);
    shared_library_find(&l, "cub_renderer_draw", &l.renderer_draw);
    return l;
}

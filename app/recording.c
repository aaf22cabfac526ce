#include "recording.h"

#include "failure.h"
#include "playback.h"
#include "route.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A forgotten value must not cost the user the scene that follows `--record`.
static bool may_replace(const char *name) {
    struct stat old;
    if (playback_is_named(name) || stat(name, &old) != 0 || !S_ISREG(old.st_mode) ||
        old.st_size == 0) {
        return true;
    }
    fail("--record would overwrite '%s', which is not named like a demo", name);
    hint("give it a name that ends in .demo");
    return false;
}

// `routes` has room for the scene's and each legend's.
static bool begin(recording *r, const stage *fresh, char **routes) {
    cub_scene_options options = fresh->options;
    for (size_t i = 0; i <= options.legend_count; i++) {
        const char *target = i == 0 ? fresh->path : options.legends[i - 1];
        routes[i] = route_between(r->file.name, target);
        if (!routes[i]) {
            fail("cannot find the way from '%s' to '%s': %s", r->file.name, target,
                 strerror(errno));
            return false;
        }
    }
    options.legends = (const char *const *)routes + 1;
    cub_recorder_begin(&r->recorder, output_file_sink(&r->file), routes[0], &options, fresh->game);
    // A full disk should show before the game is played, and not after.
    return output_file_flush(&r->file);
}

bool recording_open(recording *r, const char *name, const stage *fresh) {
    *r = (recording){0};
    if (!may_replace(name) || !output_file_open(&r->file, name)) {
        return false;
    }
    const size_t count = 1 + fresh->options.legend_count;
    char **routes = calloc(count, sizeof *routes);
    if (!routes) {
        fail_no_memory();
        return false;
    }
    const bool begun = begin(r, fresh, routes);
    for (size_t i = 0; i < count; i++) {
        free(routes[i]);
    }
    free(routes);
    return begun;
}

void recording_close(recording *r) {
    output_file_close(&r->file);
}

bool recording_finish(recording *r, const cub_game *game) {
    return output_file_finish(&r->file, cub_recorder_end(&r->recorder, game)) &&
           output_file_commit(&r->file);
}

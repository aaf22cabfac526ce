#include "player/next_game.h"

#include "player/storage/game_identity.h"

#include <stdlib.h>
#include <string.h>

static next_game *create(const char *path) {
    const size_t size = strlen(path) + 1;
    next_game *next = malloc(sizeof *next + size);
    if (next) {
        memcpy(next->path, path, size);
    }
    return next;
}

next_game *next_game_start(const char *scene, const cub_scene_options *options) {
    next_game *next = create(scene);
    if (next) {
        next->status = loaded_game_load(&next->loaded, next->path, options);
    }
    return next;
}

static bool ends_with_legends(const cub_scene_options *all, const cub_scene_options *last) {
    bool ends = all->legend_count >= last->legend_count;
    for (size_t i = 1; ends && i <= last->legend_count; i++) {
        ends = level_identity(all->legends[all->legend_count - i]) ==
               level_identity(last->legends[last->legend_count - i]);
    }
    return ends;
}

static bool ends_with_overrides(const cub_scene_options *all, const cub_scene_options *last) {
    bool ends = all->override_count >= last->override_count;
    for (size_t i = 1; ends && i <= last->override_count; i++) {
        const cub_override *a = &all->overrides[all->override_count - i];
        const cub_override *b = &last->overrides[last->override_count - i];
        ends = a->level == b->level && strcmp(a->code, b->code) == 0;
    }
    return ends;
}

// A save that was made with these options names them already, and each load would add them again.
static cub_scene_options without_repeats(const char *path, cub_scene_options options) {
    cub_save *save;
    if (cub_save_load(path, NULL, NULL, &save) == CUB_OK) {
        if (ends_with_legends(cub_save_options(save), &options)) {
            options.legend_count = 0;
        }
        if (ends_with_overrides(cub_save_options(save), &options)) {
            options.override_count = 0;
        }
    }
    cub_save_destroy(save);
    return options;
}

next_game *next_game_restore(const char *save, const cub_scene_options *options) {
    next_game *next = create(save);
    if (next) {
        const cub_scene_options added = without_repeats(save, *options);
        next->status = loaded_game_load_save(&next->loaded, next->path, &added);
    }
    return next;
}

void next_game_destroy(next_game *next) {
    if (next) {
        loaded_game_close(&next->loaded);
        free(next);
    }
}

// Scenes that are checked together, while no file changes. They share what is learnt of folders and
// of later levels. A scene that is loaded by itself is a batch of one.
#pragma once

#include "scene/read/file_cache.h"

typedef struct batch {
    arena *home;
    const char *const *paths; // NULL for a batch of one
    size_t path_count;
    file_cache folders;
    struct level_cache *level_caches;
} batch;

static inline batch batch_of(arena *home, const char *const *paths, size_t path_count) {
    return (batch){home, paths, path_count, .folders.home = home};
}

// Scenes that are checked together, while no file changes. They share what is learnt of folders and
// of later levels. A scene that is loaded by itself is a batch of one.
#pragma once

#include "format/files/file_cache.h"

typedef struct batch {
    arena *storage;
    const char *const *paths; // NULL for a batch of one
    size_t path_count;
    file_cache folders;
    struct level_cache *level_caches;
} batch;

static inline batch batch_of(arena *storage, const char *const *paths, size_t path_count) {
    return (batch){storage, paths, path_count, .folders.storage = storage};
}

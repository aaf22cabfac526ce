// Remembers what came of decoding each file, so that none is decoded twice.
#pragma once

#include "image/decoder.h"
#include "image/texture.h"
#include "scene/read/file.h"

typedef struct cached_texture {
    struct cached_texture *next;
    file file;
    bool is_png;
    decode_outcome outcome;
    const char *true_format; // what the file's first bytes announce, or NULL
    const texture *texture;  // NULL if it was only checked
    uint64_t last_scene;     // the latest scene whose pixels it counted towards
} cached_texture;

typedef struct texture_cache {
    arena *home;
    uint64_t scene; // counts the scenes that have used the cache, from 1
    cached_texture *buckets[256];
} texture_cache;

// NULL if the file has not been decoded in that format.
cached_texture *texture_cache_find(texture_cache *cache, const file *f, bool is_png);

// Keeps a copy of `decoded`. NULL if memory runs out.
cached_texture *texture_cache_add(texture_cache *cache, const cached_texture *decoded);

// Remembers the result of reading each file, so that none is decoded twice. It is a hash table,
// keyed by the file's identity and by the way in which it was read.
#pragma once

#include "format/files/file.h"

typedef enum cached_as {
    CACHED_WAV,
    CACHED_OGG,
    CACHED_FOLDER,
    CACHED_LEVEL,
    CACHED_PATH,
    CACHED_TEXTURE, // and upwards: one value for each way of choosing the decoder
} cached_as;

typedef struct file_cache {
    arena *storage;
    uint64_t scene; // counts the scenes that have used the cache, from 1
    struct cache_entry **buckets;
    size_t bucket_count, entry_count;
} file_cache;

// The value that was added for this file, or NULL.
void *file_cache_find(const file_cache *cache, const file *f, cached_as kind);

// Keeps a copy of `value`, and returns the copy. NULL if memory runs out.
void *file_cache_add(file_cache *cache, const file *f, cached_as kind, const void *value,
                     size_t size);

#include "format/files/file_cache.h"

#include <stddef.h>

enum { FIRST_BUCKET_COUNT = 64 };

typedef struct cache_entry {
    struct cache_entry *next; // in its bucket
    file file;
    cached_as kind;
    max_align_t value[];
} cache_entry;

static cache_entry **bucket_of(const file_cache *cache, const file *f) {
    return &cache->buckets[file_hash(f) % cache->bucket_count];
}

static void insert(file_cache *cache, cache_entry *e) {
    cache_entry **bucket = bucket_of(cache, &e->file);
    e->next = *bucket;
    *bucket = e;
}

static bool grow(file_cache *cache) {
    const file_cache old = *cache;
    const size_t count = MAX(2 * old.bucket_count, FIRST_BUCKET_COUNT);
    cache_entry **buckets = arena_alloc_zeroed(cache->storage, count, sizeof(cache_entry *));
    if (!buckets) {
        return false;
    }
    cache->buckets = buckets;
    cache->bucket_count = count;
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (cache_entry *e = old.buckets[i], *next; e; e = next) {
            next = e->next;
            insert(cache, e);
        }
    }
    arena_free(cache->storage, old.buckets);
    return true;
}

void *file_cache_find(const file_cache *cache, const file *f, cached_as kind) {
    cache_entry *e = cache->entry_count > 0 ? *bucket_of(cache, f) : NULL;
    while (e && !(e->kind == kind && file_is_same(&e->file, f))) {
        e = e->next;
    }
    return e ? e->value : NULL;
}

void *file_cache_add(file_cache *cache, const file *f, cached_as kind, const void *value,
                     size_t size) {
    if (cache->entry_count == cache->bucket_count && !grow(cache)) {
        return NULL;
    }
    // The path is kept after the value, in the same block.
    const size_t path_size = strlen(f->path) + 1;
    cache_entry *e = arena_alloc(cache->storage, 1, sizeof *e + size + path_size);
    if (!e) {
        return NULL;
    }
    e->file = (file){memcpy((char *)e->value + size, f->path, path_size), f->info};
    e->kind = kind;
    insert(cache, e);
    cache->entry_count++;
    return memcpy(e->value, value, size);
}

#include "scene/read/texture_cache.h"

#include "base/hash.h"

static cached_texture **bucket_of(texture_cache *cache, const file *f) {
    const uint64_t hash = hash_number(hash_number(HASH_START, f->info.identity[1]), f->info.size);
    return &cache->buckets[hash % COUNT_OF(cache->buckets)];
}

cached_texture *texture_cache_find(texture_cache *cache, const file *f, bool is_png) {
    cached_texture *each = *bucket_of(cache, f);
    while (each && !(each->is_png == is_png && file_is_same(&each->file, f))) {
        each = each->next;
    }
    return each;
}

cached_texture *texture_cache_add(texture_cache *cache, const cached_texture *decoded) {
    text path = {.home = cache->home};
    text_add(&path, span_of(decoded->file.path));
    cached_texture *copy = path.bytes ? arena_take(cache->home, 1, sizeof *copy) : NULL;
    if (copy) {
        cached_texture **bucket = bucket_of(cache, &decoded->file);
        *copy = *decoded;
        copy->file.path = path.bytes;
        copy->next = *bucket;
        *bucket = copy;
    }
    return copy;
}

#include "lsp/workspace/disk_cache.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct known_file {
    struct known_file *next;
    cub_file_info info;
    char path[];
} known_file;

// Every half-typed path is watched too, so the list is started afresh after this many checks.
enum { CHECKS_PER_LIST = 100 };

void disk_cache_init(disk_cache *cache) {
    *cache = (disk_cache){0};
    cub_checker_create(NULL, &cache->checker);
    cache->watching = file_watcher_reader(&cache->watcher);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(a, b);
}

void disk_cache_release(disk_cache *cache) {
    while (cache->files) {
        known_file *file = cache->files;
        cache->files = file->next;
        tdelete(file->path, &cache->by_path, compare_paths);
        free(file);
    }
    file_watcher_clear(&cache->watcher);
    cub_checker_destroy(cache->checker);
}

// If memory runs out, the file is only inspected again next time.
static void remember(disk_cache *cache, const char *path, const cub_file_info *info) {
    const size_t size = strlen(path) + 1;
    known_file *file = malloc(sizeof *file + size);
    if (!file || !tsearch(memcpy(file->path, path, size), &cache->by_path, compare_paths)) {
        free(file);
        return;
    }
    file->next = cache->files;
    file->info = *info;
    cache->files = file;
}

void disk_cache_inspect(disk_cache *cache, const char *path, cub_file_info *info) {
    char *const *key = tfind(path, &cache->by_path, compare_paths);
    if (key) {
        memcpy(info, *key - offsetof(known_file, path) + offsetof(known_file, info), sizeof *info);
        return;
    }
    cache->watching.inspect(cache->watching.context, path, info);
    remember(cache, path, info);
}

// It does not wait for a file to settle: one that is caught half written changes again.
bool disk_cache_poll(disk_cache *cache, bool is_idle) {
    file_watcher_poll(&cache->watcher);
    const bool must_forget =
        cache->watcher.is_unsettled || (is_idle && cache->check_count > CHECKS_PER_LIST);
    if (must_forget) {
        disk_cache_release(cache);
        disk_cache_init(cache);
    }
    return must_forget;
}

// What is known of the files on the disk, kept from one check to the next. A scene that uses the
// stock names some hundreds of them, and an edit changes none.
#pragma once

#include "common/files/file_watcher.h"
#include "internal/checker.h"

typedef struct disk_cache {
    cub_checker *checker; // remembers textures and sounds; NULL if there was no memory
    file_watcher watcher;
    cub_reader watching;
    struct known_file *files;
    void *by_path;      // a search tree of them
    size_t check_count; // which the caller counts
} disk_cache;

// It must not move until it is released.
void disk_cache_init(disk_cache *cache);
void disk_cache_release(disk_cache *cache);

// As a reader's `inspect`, for an absolute path.
void disk_cache_inspect(disk_cache *cache, const char *path, cub_file_info *info);

// Forgets everything, and returns true, if any file has changed. With `is_idle` it may also do so
// to shorten the list of files to watch.
bool disk_cache_poll(disk_cache *cache, bool is_idle);

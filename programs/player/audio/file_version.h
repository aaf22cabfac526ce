// Tells whether a sound that is loaded is still what a path names. Two levels may reach one file by
// different paths.
#pragma once

#include "common/files/file_times.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

typedef struct file_version {
    uint64_t device, inode;
    int64_t size, seconds, nanoseconds;
} file_version;

// All zeros if there is no such file.
static inline file_version file_version_of(const char *path) {
    struct stat s;
    if (stat(path, &s) != 0) {
        return (file_version){0};
    }
    const struct timespec changed = file_change_time(&s);
    return (file_version){(uint64_t)s.st_dev, s.st_ino, s.st_size, changed.tv_sec, changed.tv_nsec};
}

static inline bool file_version_equals(const file_version *a, const file_version *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

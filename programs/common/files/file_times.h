// A file's times to the nanosecond. macOS does not have POSIX's names for them.
#pragma once

#include <sys/stat.h>

#ifdef __APPLE__
#define FILE_TIME(status, letter) ((status)->st_##letter##timespec)
#else
#define FILE_TIME(status, letter) ((status)->st_##letter##tim)
#endif

static inline struct timespec file_access_time(const struct stat *status) {
    return FILE_TIME(status, a);
}

static inline struct timespec file_modification_time(const struct stat *status) {
    return FILE_TIME(status, m);
}

// When its contents or its metadata last changed.
static inline struct timespec file_change_time(const struct stat *status) {
    return FILE_TIME(status, c);
}

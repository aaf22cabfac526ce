#include "common/files/file_watcher.h"

#include "common/files/file_times.h"
#include "common/files/overwrite_guard.h"

#include <errno.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// All zeros for a file that is missing.
typedef struct file_state {
    int64_t mode, inode, size, seconds, nanoseconds;
} file_state;

typedef struct watched {
    struct watched *next;
    file_state seen;
    char path[];
} watched;

static file_state file_state_of(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return (file_state){0};
    }
    // A folder's times change with every backup that an editor leaves in it.
    if (!S_ISREG(info.st_mode)) {
        return (file_state){.mode = info.st_mode};
    }
    // Unlike the time of the last write, that of the last change cannot be set back.
    const struct timespec changed = file_change_time(&info);
    return (file_state){info.st_mode, (int64_t)info.st_ino, info.st_size, changed.tv_sec,
                        changed.tv_nsec};
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(a, b);
}

// If memory runs out, the file is not watched, but the scene still loads.
static void watch(file_watcher *w, const char *path) {
    const size_t size = strlen(path) + 1;
    watched *file = malloc(sizeof *file + size);
    if (!file || !tsearch(memcpy(file->path, path, size), &w->by_path, compare_paths)) {
        free(file);
        return;
    }
    file->next = w->files;
    file->seen = file_state_of(path);
    w->files = file;
}

// The file's state is taken before the file is read, so that a write between the two is not missed.
static void inspect(void *list, const char *path, cub_file_info *info) {
    file_watcher *w = list;
    if (!tfind(path, &w->by_path, compare_paths)) {
        watch(w, path);
    }
    cub_system_reader()->inspect(NULL, path, info);
}

cub_reader file_watcher_reader(file_watcher *w) {
    file_watcher_clear(w);
    cub_reader reader = input_files_reader();
    reader.inspect = inspect;
    reader.context = w;
    return reader;
}

void file_watcher_clear(file_watcher *w) {
    while (w->files) {
        watched *file = w->files;
        w->files = file->next;
        tdelete(file->path, &w->by_path, compare_paths);
        free(file);
    }
    w->is_unsettled = false;
}

bool file_watcher_guard_files(const file_watcher *w) {
    for (const watched *file = w->files; file; file = file->next) {
        if (S_ISREG((mode_t)file->seen.mode) && !input_files_add(file->path) && errno == ENOMEM) {
            return false;
        }
    }
    return true;
}

bool file_watcher_poll(file_watcher *w) {
    const bool was_unsettled = w->is_unsettled;
    w->is_unsettled = false;
    for (watched *file = w->files; file; file = file->next) {
        const file_state now = file_state_of(file->path);
        w->is_unsettled |= memcmp(&now, &file->seen, sizeof now) != 0;
        file->seen = now;
    }
    return was_unsettled && !w->is_unsettled;
}

#include "common/files/output_target.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

static bool copy_string(char *to, size_t room, const char *from) {
    if ((size_t)snprintf(to, room, "%s", from) >= room) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

// Unlike realpath, this also follows a link to a file that does not exist yet.
static bool follow_links(char path[PATH_MAX]) {
    for (int followed = 0; followed <= MAX_LINKS; followed++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0) {
            return true;
        }
        link[length] = '\0';
        const size_t kept = link[0] == '/' ? 0 : folder_length(path);
        if (!copy_string(path + kept, PATH_MAX - kept, link)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

bool output_target_find_folder(output_target *target, const char *path) {
    const size_t length = folder_length(path);
    return copy_string(target->name, sizeof target->name, path + length) &&
           copy_string(target->folder, PATH_MAX, path) &&
           copy_string(target->folder + length, PATH_MAX - length, ".") &&
           stat(target->folder, &target->folder_status) == 0;
}

static bool find_folder(output_target *target, const char *path) {
    char followed[PATH_MAX];
    return copy_string(followed, sizeof followed, path) && follow_links(followed) &&
           output_target_find_folder(target, followed);
}

bool output_target_find(output_target *target, const char *path) {
    *target = (output_target){0};
    target->exists = stat(path, &target->file) == 0;
    if (!target->exists) {
        return errno == ENOENT && path[0] && find_folder(target, path);
    }
    if (S_ISDIR(target->file.st_mode)) {
        errno = EISDIR;
        return false;
    }
    return !S_ISREG(target->file.st_mode) || output_target_stream(target) >= 0 ||
           find_folder(target, path);
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool output_targets_collide(const output_target *a, const output_target *b) {
    if (a->exists && b->exists) {
        // /dev/null and a terminal keep nothing that could be lost.
        return is_same_file(&a->file, &b->file) && !S_ISCHR(a->file.st_mode);
    }
    return is_same_file(&a->folder_status, &b->folder_status) && strcmp(a->name, b->name) == 0;
}

int output_target_stream(const output_target *target) {
    for (int stream = STDOUT_FILENO; target->exists && stream <= STDERR_FILENO; stream++) {
        struct stat status;
        if (fstat(stream, &status) == 0 && is_same_file(&status, &target->file)) {
            return stream;
        }
    }
    return -1;
}

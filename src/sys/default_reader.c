#include "sys/default_reader.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void inspect(void *context, const char *path, cub_file_info *info) {
    (void)context;
    struct stat status;
    if (stat(path, &status) != 0) {
        info->kind = errno == EACCES ? CUB_FILE_FORBIDDEN : CUB_FILE_MISSING;
        return;
    }
    info->kind = S_ISDIR(status.st_mode)    ? CUB_FILE_FOLDER
                 : !S_ISREG(status.st_mode) ? CUB_FILE_SPECIAL
                 : access(path, R_OK) != 0  ? CUB_FILE_FORBIDDEN
                                            : CUB_FILE_REGULAR;
    info->size = (uint64_t)status.st_size;
    info->identity[0] = (uint64_t)status.st_dev;
    info->identity[1] = (uint64_t)status.st_ino;
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    (void)context;
    // Without O_NONBLOCK, open would hang if the file had just been replaced by a pipe.
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    size_t done = 0;
    while (done < size) {
        const ssize_t count = read(file, (char *)bytes + done, size - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            break;
        }
    }
    close(file);
    return done == size;
}

static void list(void *context, const char *folder, void (*visit)(void *, const char *),
                 void *visitor) {
    (void)context;
    DIR *stream = opendir(folder);
    if (!stream) {
        return;
    }
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream)) {
        visit(visitor, entry->d_name);
    }
    closedir(stream);
}

const cub_reader sys_reader = {inspect, read_file, list, NULL};

bool sys_real_path(const char *path, char real[LIMIT_PATH_BYTES]) {
    _Static_assert(PATH_MAX <= LIMIT_PATH_BYTES, "realpath has room");
    return realpath(path, real) != NULL;
}

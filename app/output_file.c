#include "output_file.h"

#include "failure.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

// The steps of opening a file leave their cause in errno when they return false.
static bool path_set(char path[PATH_MAX], size_t from, const char *rest) {
    const size_t room = PATH_MAX - from;
    if ((size_t)snprintf(path + from, room, "%s", rest) >= room) {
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
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0) {
            return true;
        }
        link[length] = '\0';
        if (!path_set(path, link[0] == '/' ? 0 : folder_length(path), link)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

static bool adopt_descriptor(output_file *file, int descriptor) {
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file->stream && descriptor >= 0) {
        close(descriptor);
    }
    return file->stream != NULL;
}

static bool open_temporary(output_file *file, mode_t mode) {
    char path[PATH_MAX];
    if (!path_set(file->target, 0, file->name) || !follow_links(file->target) ||
        !path_set(path, 0, file->target) || !path_set(path, folder_length(path), ".cub3D-XXXXXX")) {
        return false;
    }
    const int descriptor = mkstemp(path);
    if (descriptor < 0) {
        return false;
    }
    memcpy(file->temporary, path, strlen(path) + 1);
    fchmod(descriptor, mode); // may fail where files have no modes, as on FAT
    return adopt_descriptor(file, descriptor);
}

static bool open_new(output_file *file) {
    const mode_t mask = umask(0);
    umask(mask);
    return open_temporary(file, DEFFILEMODE & ~mask);
}

static bool open_replacement(output_file *file, const struct stat *old) {
    // A rename would replace even a file that is read-only.
    if (access(file->name, W_OK) != 0 || !open_temporary(file, old->st_mode & ACCESSPERMS)) {
        return false;
    }
    // Only root may give a file away, and under sudo it should stay with its owner.
    const bool kept = fchown(fileno(file->stream), old->st_uid, old->st_gid) == 0;
    (void)kept;
    return true;
}

static bool is_standard_output(const struct stat *info) {
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == info->st_dev &&
           out.st_ino == info->st_ino;
}

static bool open_stream(output_file *file) {
    struct stat old;
    if (stat(file->name, &old) != 0) {
        return errno == ENOENT && file->name[0] && open_new(file);
    }
    if (is_standard_output(&old)) {
        return adopt_descriptor(file, dup(STDOUT_FILENO));
    }
    if (S_ISREG(old.st_mode)) {
        return open_replacement(file, &old);
    }
    file->stream = fopen(file->name, "wb");
    return file->stream != NULL;
}

static bool check(output_file *file, bool succeeded) {
    if (!succeeded && !file->error) {
        file->error = errno;
    }
    return succeeded;
}

static bool report(const output_file *file) {
    if (file->error) {
        fail("cannot write '%s': %s", file->name, strerror(file->error));
    }
    return !file->error;
}

static bool write_bytes(void *context, const void *bytes, size_t count) {
    output_file *file = context;
    return check(file, fwrite(bytes, 1, count, file->stream) == count);
}

bool output_file_open(output_file *file, const char *name) {
    *file = (output_file){.name = name};
    check(file, open_stream(file));
    return report(file);
}

cub_sink output_file_sink(output_file *file) {
    return (cub_sink){write_bytes, file};
}

bool output_file_flush(output_file *file) {
    check(file, fflush(file->stream) == 0);
    return report(file);
}

bool output_file_finish(output_file *file, bool produced) {
    errno = ENOMEM;
    check(file, produced);
    check(file, fflush(file->stream) == 0);
    // Without this, a crash just after the rename could leave an empty file.
    check(file, !file->temporary[0] || fsync(fileno(file->stream)) == 0);
    check(file, fclose(file->stream) == 0);
    file->stream = NULL;
    return report(file);
}

bool output_file_commit(output_file *file) {
    if (file->temporary[0] && check(file, rename(file->temporary, file->target) == 0)) {
        file->temporary[0] = '\0';
    }
    return report(file);
}

void output_file_close(output_file *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    if (file->temporary[0]) {
        unlink(file->temporary);
    }
}

bool output_file_save(const char *name, const void *bytes, size_t count) {
    output_file file;
    const bool saved = output_file_open(&file, name) &&
                       output_file_finish(&file, write_bytes(&file, bytes, count)) &&
                       output_file_commit(&file);
    output_file_close(&file);
    return saved;
}

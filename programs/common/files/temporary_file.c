#include "common/files/temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void remove_hidden_name(void *context) {
    temporary_file *file = context;
    if (file->name[0]) {
        unlinkat(file->folder, file->name, 0);
        file->name[0] = '\0';
    }
}

static int open_exclusive(int folder, const char *name, mode_t mode) {
    return openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

static bool link_unnamed(const temporary_file *file, const char *name) {
    char path[sizeof "/proc/self/fd/-2147483648"];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file->descriptor);
    return linkat(AT_FDCWD, path, file->folder, name, AT_SYMLINK_FOLLOW) == 0;
}

// Links the file to a free name if it is open, and otherwise creates it there with this mode.
static bool take_hidden_name(temporary_file *file, mode_t mode) {
    bool taken;
    unsigned attempt = 0;
    do {
        snprintf(file->name, sizeof file->name, ".cub3D-%u-%u", (unsigned)getpid(), attempt++);
        if (file->descriptor >= 0) {
            taken = link_unnamed(file, file->name);
        } else {
            file->descriptor = open_exclusive(file->folder, file->name, mode);
            taken = file->descriptor >= 0;
        }
    } while (!taken && errno == EEXIST);
    if (!taken) {
        file->name[0] = '\0';
    }
    return taken;
}

#ifdef O_TMPFILE

// Naming the file will take hard links and /proc. A trial file finds out before the work is done.
static bool open_unnamed(temporary_file *file, mode_t mode) {
    const int flags = O_TMPFILE | O_WRONLY | O_CLOEXEC;
    temporary_file trial = {.folder = file->folder,
                            .descriptor = openat(file->folder, ".", flags, mode)};
    if (trial.descriptor < 0) {
        return false;
    }
    const bool can_link = take_hidden_name(&trial, mode);
    remove_hidden_name(&trial);
    close(trial.descriptor);
    file->descriptor = can_link ? openat(file->folder, ".", flags, mode) : -1;
    return file->descriptor >= 0;
}

#else

static bool open_unnamed(temporary_file *file, mode_t mode) {
    (void)file, (void)mode;
    errno = ENOTSUP;
    return false;
}

#endif

bool temporary_file_open(temporary_file *file, int folder, mode_t mode) {
    *file = (temporary_file){.folder = folder, .descriptor = -1};
    const sigset_t before = signals_block();
    // File systems have many ways to say "not supported", and a full one is no better with a name.
    const bool opened =
        open_unnamed(file, mode) || (errno != ENOSPC && take_hidden_name(file, mode));
    if (opened) {
        cleanup_add(&file->removal, remove_hidden_name, file);
    }
    signals_restore(&before);
    return opened;
}

bool temporary_file_replace(temporary_file *file, const char *name) {
    const sigset_t before = signals_block();
    const bool renamed = (file->name[0] || take_hidden_name(file, 0)) &&
                         renameat(file->folder, file->name, file->folder, name) == 0;
    if (renamed) {
        file->name[0] = '\0';
    }
    signals_restore(&before);
    return renamed;
}

// This needs no hard links: an empty file claims the name, and is then replaced.
static bool claim_and_replace(temporary_file *file, const char *name) {
    const int claim = open_exclusive(file->folder, name, S_IRUSR | S_IWUSR);
    if (claim < 0) {
        return false;
    }
    close(claim);
    if (!temporary_file_replace(file, name)) {
        const int error = errno;
        unlinkat(file->folder, name, 0);
        errno = error;
        return false;
    }
    return true;
}

bool temporary_file_create(temporary_file *file, const char *name) {
    const sigset_t before = signals_block();
    const bool created = file->name[0] ? claim_and_replace(file, name) : link_unnamed(file, name);
    signals_restore(&before);
    return created;
}

void temporary_file_close(temporary_file *file) {
    remove_hidden_name(file);
    cleanup_remove(&file->removal);
    close(file->descriptor);
}

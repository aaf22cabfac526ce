#include "player/storage/save_folder.h"

#include "common/files/canonical_path.h"
#include "common/files/temporary_file.h"
#include "player/storage/game_identity.h"
#include "player/storage/save_picture.h"
#include "player/storage/save_retention.h"
#include "player/storage/user_folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_FILE ".lock"

void save_folder_open(save_folder *f, const cub_campaign *campaign, uint32_t run) {
    *f = (save_folder){.run = run, .lock = -1};
    if (!episode_folder(campaign, episode_current(campaign), f->path)) {
        f->path[0] = '\0';
    }
}

void save_folder_close(save_folder *f) {
    if (f->lock >= 0) {
        close(f->lock);
        f->lock = -1;
    }
}

static bool save_folder_path(const save_folder *f, const char *file, char path[PATH_MAX]) {
    memcpy(path, f->path, PATH_MAX);
    return path_append(path, file);
}

// The name gets shorter, so it always fits.
static void name_picture(char *save) {
    memcpy(strrchr(save, '.'), ".ppm", sizeof ".ppm");
}

void save_folder_picture_path(const listed_save *save, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s", save->path);
    name_picture(path);
}

// ---- Running copies -----------------------------------------------------------------------------

static struct flock lock_of(uint32_t run) {
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = run, .l_len = 1};
}

// The system lets go of the lock however the process ends. Saving works without it too.
static void announce_run(save_folder *f, int folder) {
    if (f->lock < 0) {
        f->lock = openat(folder, LOCK_FILE, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
        struct flock own = lock_of(f->run);
        if (f->lock >= 0) {
            fcntl(f->lock, F_SETLK, &own);
        }
    }
}

// F_GETLK does not report the caller's own lock.
static bool is_running_elsewhere(const save_folder *f, uint32_t run) {
    struct flock theirs = lock_of(run);
    return f->lock >= 0 && fcntl(f->lock, F_GETLK, &theirs) == 0 && theirs.l_type != F_UNLCK;
}

// ---- Adding -------------------------------------------------------------------------------------

// A buffered stream into a file that has no name yet. It remembers the first failure.
typedef struct new_file {
    temporary_file temporary;
    bool is_open;
    FILE *stream;
    int error;
} new_file;

static bool check(new_file *file, bool succeeded) {
    if (!succeeded && !file->error) {
        file->error = errno;
    }
    return !file->error;
}

static bool new_file_open(new_file *file, int folder) {
    *file = (new_file){0};
    file->is_open = check(file, temporary_file_open(&file->temporary, folder, DEFFILEMODE));
    const int copy = file->is_open ? fcntl(file->temporary.descriptor, F_DUPFD_CLOEXEC, 0) : -1;
    file->stream = copy >= 0 ? fdopen(copy, "wb") : NULL;
    if (!check(file, file->stream != NULL) && copy >= 0) {
        close(copy);
    }
    return !file->error;
}

static bool new_file_write(void *context, const void *bytes, size_t count) {
    new_file *file = context;
    return check(file, fwrite(bytes, 1, count, file->stream) == count);
}

// Returns 0 or an errno.
static int new_file_close(new_file *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    if (file->is_open) {
        temporary_file_close(&file->temporary);
    }
    return file->error;
}

static uint32_t last_number_in(const char *folder, uint32_t last) {
    DIR *entries = opendir(folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        const uint32_t number = save_name_parse(entry->d_name).number;
        last = number > last ? number : last;
    }
    if (entries) {
        closedir(entries);
    }
    return last;
}

static uint32_t last_number(const cub_campaign *campaign) {
    uint32_t last = 0;
    char folder[PATH_MAX];
    for (uint32_t i = 0; episode_folder(campaign, i, folder); i++) {
        last = last_number_in(folder, last);
    }
    return last;
}

static int write_save(const save_folder *f, int folder, const char *name, const cub_game *game) {
    char path[PATH_MAX];
    new_file file;
    if (new_file_open(&file, folder) && check(&file, save_folder_path(f, name, path))) {
        const cub_status status = cub_game_save(game, path, (cub_sink){new_file_write, &file});
        errno = status == CUB_NO_MEMORY ? ENOMEM : ENOENT; // or else no path leads to its level
        // Older saves are about to be removed, so the name must reach the disk too. Not every file
        // system can sync a folder.
        if (check(&file, status == CUB_OK && fflush(file.stream) == 0 &&
                             fsync(file.temporary.descriptor) == 0 &&
                             temporary_file_create(&file.temporary, name))) {
            check(&file, fsync(folder) == 0 || errno != EIO);
        }
    }
    return new_file_close(&file);
}

static void write_picture(int folder, const char *name, const cub_game *game,
                          cub_renderer_options look) {
    new_file file;
    if (new_file_open(&file, folder) &&
        save_picture_write(game, look, (cub_sink){new_file_write, &file}) &&
        fflush(file.stream) == 0) {
        temporary_file_create(&file.temporary, name);
    }
    new_file_close(&file);
}

bool save_folder_add(save_folder *f, const cub_campaign *campaign, const cub_game *game,
                     cub_slot_kind kind, uint32_t playthrough, cub_renderer_options look) {
    const int folder =
        folder_make(f->path) ? open(f->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder < 0) {
        return false;
    }
    announce_run(f, folder);
    // Another copy may take the same number just now, but not the same name.
    char name[NAME_MAX + 1];
    save_name_format((save_name){last_number(campaign) + 1, kind, playthrough, f->run}, name);
    const int error = write_save(f, folder, name, game);
    if (!error) {
        name_picture(name);
        write_picture(folder, name, game, look);
    }
    close(folder);
    errno = error;
    return !error;
}

// ---- Removing -----------------------------------------------------------------------------------

// The picture goes first, since nothing would ever remove one that had no save.
bool save_folder_remove(const listed_save *save) {
    char picture[PATH_MAX];
    save_folder_picture_path(save, picture);
    unlink(picture);
    return unlink(save->path) == 0 || errno == ENOENT;
}

void save_folder_prune(const save_folder *f, const cub_campaign *campaign) {
    save_list list;
    const bool is_whole = save_list_read_episode(&list, campaign, episode_current(campaign));
    for (size_t i = 0; is_whole && i < list.count; i++) {
        const listed_save *s = &list.items[i];
        const bool is_spared = f->spared && strcmp(path_file_name(s->path), f->spared) == 0;
        if (!is_spared && !save_is_kept(&list, i) && !is_running_elsewhere(f, s->name.run)) {
            save_folder_remove(s);
        }
    }
    save_list_release(&list);
}

#include "player/storage/settings_file.h"

#include "common/errors.h"
#include "common/files/output_file.h"
#include "player/storage/settings_edit.h"
#include "player/storage/user_folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "settings.txt"

// The library refuses a much shorter file, so no more is needed for its verdict.
enum { MOST_BYTES_READ = 4 << 20 };

// NULL, with the cause in errno, unless it is a regular file that can be read.
static char *read_bytes(const char *path, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return NULL;
    }
    *size = status.st_size < MOST_BYTES_READ ? (size_t)status.st_size : MOST_BYTES_READ;
    char *bytes = calloc(*size + 1, 1);
    FILE *file = bytes ? fopen(path, "rbe") : NULL;
    bool is_read = file != NULL;
    if (file) {
        *size = fread(bytes, 1, *size, file);
        is_read = !ferror(file);
        fclose(file);
    }
    if (!is_read) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

// `*text` is NULL if there is no such file. The caller frees it.
static settings_outcome read_file(const char *path, cub_settings *settings, cub_report *report,
                                  char **text) {
    *settings = cub_settings_default();
    size_t size;
    *text = read_bytes(path, &size);
    if (!*text) {
        return errno == ENOENT || errno == ENOTDIR ? SETTINGS_OK : SETTINGS_UNREADABLE;
    }
    const cub_status status = cub_settings_read(*text, size, path, report, settings);
    // The text is edited as a string, which would end at a NUL in a comment.
    errno = status == CUB_OK ? EILSEQ : ENOMEM;
    if (status == CUB_OK && strlen(*text) == size) {
        return SETTINGS_OK;
    }
    return status == CUB_INVALID ? SETTINGS_DAMAGED : SETTINGS_UNREADABLE;
}

static settings_outcome read_system_file(cub_settings *settings, cub_report *report) {
    *settings = cub_settings_default();
    char path[PATH_MAX];
    char *text = NULL;
    const settings_outcome outcome = system_config_find(FILE_NAME, path)
                                         ? read_file(path, settings, report, &text)
                                         : SETTINGS_OK;
    free(text);
    return outcome;
}

settings_outcome settings_file_load(cub_settings *settings, cub_report *report) {
    char path[PATH_MAX];
    char *text = NULL;
    settings_outcome outcome = SETTINGS_OK;
    if (user_folder_for_config(path) && path_append(path, FILE_NAME)) {
        outcome = read_file(path, settings, report, &text);
    }
    if (outcome == SETTINGS_OK && !text) {
        outcome = read_system_file(settings, report);
    }
    free(text);
    return outcome;
}

static bool create_file(const char *path, const char *text) {
    output_file file;
    const cub_sink sink = output_file_sink(&file);
    const bool created = output_file_reserve(&file, path) && output_file_begin(&file) &&
                         output_file_finish(&file, sink.write(sink.context, text, strlen(text))) &&
                         output_file_commit(&file);
    output_file_close(&file);
    return created;
}

static settings_outcome update(const char *path, const cub_settings *before,
                               const cub_settings *after, cub_report *report) {
    cub_settings stored;
    char *text;
    settings_outcome outcome = read_file(path, &stored, report, &text);
    if (outcome == SETTINGS_OK) {
        if (!text) {
            read_system_file(&stored, NULL);
        }
        settings_merge(&stored, before, after);
        char *edited = settings_edit_text(text ? text : "", &stored);
        if (!edited) {
            fail_no_memory();
        }
        if (!edited ||
            !(text ? output_file_save(path, edited, strlen(edited)) : create_file(path, edited))) {
            outcome = SETTINGS_UNWRITABLE;
        }
        free(edited);
    }
    free(text);
    return outcome;
}

settings_outcome settings_file_update(const cub_settings *before, const cub_settings *after,
                                      cub_report *report) {
    char path[PATH_MAX];
    if (!user_folder_for_config(path)) {
        return SETTINGS_NO_HOME;
    }
    const int folder = folder_make(path) ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    settings_outcome outcome = SETTINGS_UNWRITABLE;
    if (folder >= 0 && path_append(path, FILE_NAME)) {
        // Running copies take turns. The file is replaced, so it is the folder that they lock.
        flock(folder, LOCK_EX);
        outcome = update(path, before, after, report);
    } else {
        warning("cannot keep settings in '%s': %s", path, strerror(errno));
    }
    if (folder >= 0) {
        close(folder);
    }
    return outcome;
}

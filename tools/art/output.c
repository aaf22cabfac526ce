#include "output.h"

#include "indexed_png.h"
#include "xpm.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool fail(const char *action, const char *path) {
    fprintf(stderr, "cub3d-art: cannot %s %s: %s\n", action, path, strerror(errno));
    return false;
}

// Cuts `path` short at each slash in turn, and restores it afterwards.
static bool make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) {
            return fail("make the folder", path);
        }
        *slash = '/';
    }
    return true;
}

static bool write_file(const char *path, const char *name, format kind, const canvas *c) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return fail("create", path);
    }
    bool encoded = true;
    if (kind == FORMAT_XPM) {
        encoded = xpm_write(file, name, c);
    } else if (!indexed_png_write(file, path, c)) {
        fclose(file);
        return false;
    }
    const bool written = encoded && !ferror(file);
    // Closing writes the last buffer, so a full disk may show only here.
    const bool closed = fclose(file) == 0;
    return (written && closed) || fail("write", path);
}

bool output_save(const char *root, const char *folder, const char *name, format kind,
                 const canvas *c) {
    const char *extension = kind == FORMAT_XPM ? "xpm" : "png";
    char path[PATH_MAX];
    char temporary[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s/%s.%s", root, folder, name, extension) >= PATH_MAX ||
        snprintf(temporary, sizeof temporary, "%s.tmp", path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return fail("write in", root);
    }
    if (!make_folders(path)) {
        return false;
    }
    const bool saved = write_file(temporary, name, kind, c) &&
                       (rename(temporary, path) == 0 || fail("replace", path));
    if (!saved) {
        remove(temporary);
    }
    return saved;
}

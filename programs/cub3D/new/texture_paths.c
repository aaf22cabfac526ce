#include "cub3D/new/texture_paths.h"

#include "common/errors.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>

// How many of a scene's parent folders are searched for a texture.
enum { PARENTS_SEARCHED = 4 };

// An absolute path with no links in it, and a slash at its end.
static bool folder_resolve(const char *folder, char resolved[PATH_MAX]) {
    if (!realpath(folder, resolved)) {
        return false;
    }
    const size_t length = strlen(resolved);
    if (length + sizeof "./" >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (length > 1) {
        memcpy(resolved + length, "/", sizeof "/");
    }
    return true;
}

// The length of the leading folders that have no space or control character in their names.
static size_t plain_length(const char *path) {
    size_t length = 0;
    for (size_t i = 0; (unsigned char)path[i] > ' '; i++) {
        length = path[i] == '/' ? i + 1 : length;
    }
    return length;
}

static bool is_plain(const char *folder) {
    return folder[plain_length(folder)] == '\0';
}

static bool is_within_search_depth(const char *folder, const char *top) {
    if (strncmp(folder, top, strlen(top)) != 0) {
        return false;
    }
    int depth = 0;
    for (const char *c = folder + strlen(top); *c; c++) {
        depth += *c == '/';
    }
    return depth <= PARENTS_SEARCHED;
}

bool texture_folder_choose(texture_folder *s, const char *scene) {
    char name[PATH_MAX];
    char there[PATH_MAX];
    char here[PATH_MAX];
    snprintf(name, sizeof name, "%s", scene);
    if (!folder_resolve(dirname(name), there) || !folder_resolve(".", here)) {
        fail("cannot write '%s': %s", scene, strerror(errno));
        return false;
    }
    s->opens_from_here = true;
    if (is_within_search_depth(there, here)) {
        const char *below = there + strlen(here);
        snprintf(s->written, sizeof s->written, "./%.*s", (int)plain_length(below), below);
    } else if (is_plain(there) || is_plain(here)) {
        snprintf(s->written, sizeof s->written, "%s", is_plain(there) ? there : here);
    } else {
        snprintf(s->written, sizeof s->written, "./");
        s->opens_from_here = false;
    }
    snprintf(s->path, sizeof s->path, "%s", s->opens_from_here ? s->written : there);
    return true;
}

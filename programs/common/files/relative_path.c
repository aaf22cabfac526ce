#include "common/files/relative_path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Links among the folders are followed, as `..` will follow them. One in the last place is not,
// because a scene finds its textures beside the name that it was opened by.
static char *make_absolute(const char *path) {
    char *folder;
    if (asprintf(&folder, "%.*s.", (int)(name_of(path) - path), path) < 0) {
        return NULL;
    }
    char *real = realpath(folder, NULL);
    char *absolute;
    if (!real || asprintf(&absolute, "%s/%s", real[1] ? real : "", name_of(path)) < 0) {
        absolute = NULL;
    }
    free(folder);
    free(real);
    return absolute;
}

static char *join(const char *from, const char *to) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    char *path = malloc(strlen(from) * strlen("../") + strlen(to) + 1);
    if (path) {
        char *end = path;
        for (const char *up = strchr(from + shared, '/'); up; up = strchr(up + 1, '/')) {
            end = stpcpy(end, "../");
        }
        stpcpy(end, to + shared);
    }
    return path;
}

char *relative_path_between(const char *origin, const char *target) {
    char *from = make_absolute(origin);
    char *to = from ? make_absolute(target) : NULL;
    char *path = to ? join(from, to) : NULL;
    free(from);
    free(to);
    return path;
}

#include "lsp/workspace/paths.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *path_joined(const char *folder, const char *path) {
    if (*path == '/') {
        return strdup(path);
    }
    const size_t length = strlen(folder);
    const size_t size = length + strlen(path) + sizeof "/";
    char *whole = malloc(size);
    if (whole) {
        const bool has_slash = length > 0 && folder[length - 1] == '/';
        snprintf(whole, size, "%s%s%s", folder, has_slash ? "" : "/", path);
    }
    return whole;
}

char *path_parent(const char *path) {
    return strndup(path, (size_t)(strrchr(path, '/') + 1 - path));
}

// Works on the text alone. The result is never longer than the path.
static char *without_dots(const char *path) {
    char *result = malloc(strlen(path) + 1);
    if (!result) {
        return NULL;
    }
    size_t size = 0;
    while (*(path += strspn(path, "/"))) {
        const size_t length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            while (size > 0 && result[--size] != '/') {
            }
        } else if (length > 1 || *path != '.') {
            result[size++] = '/';
            memcpy(result + size, path, length);
            size += length;
        }
        path += length;
    }
    if (size == 0) {
        result[size++] = '/';
    }
    result[size] = '\0';
    return result;
}

char *path_canonical(const char *path) {
    char *real = realpath(path, NULL);
    if (real) {
        return real;
    }
    char *folder = path_parent(path);
    char *real_folder = folder ? realpath(folder, NULL) : NULL;
    real = real_folder ? path_joined(real_folder, strrchr(path, '/') + 1) : without_dots(path);
    free(real_folder);
    free(folder);
    return real;
}

// After a link to a folder, ".." leads somewhere other than the text suggests.
char *path_simplified(const char *path) {
    char *real = path_canonical(path);
    char *simple = without_dots(path);
    char *real_simple = simple ? path_canonical(simple) : NULL;
    const bool is_same = real && real_simple && strcmp(real, real_simple) == 0;
    free(real_simple);
    free(is_same ? real : simple);
    return is_same ? simple : real;
}

#include "player/storage/user_folders.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define OUR_FOLDER "cub3D"

bool path_append(char path[PATH_MAX], const char *name) {
    const size_t length = strlen(path);
    if ((size_t)snprintf(path + length, PATH_MAX - length, "/%s", name) >= PATH_MAX - length) {
        path[length] = '\0';
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

// The specification says that a relative path is to be ignored.
static bool take_absolute(const char *from, size_t length, char path[PATH_MAX]) {
    if (length >= PATH_MAX || from[0] != '/') {
        return false;
    }
    memcpy(path, from, length);
    path[length] = '\0';
    return true;
}

static bool take_variable(const char *name, char path[PATH_MAX]) {
    const char *value = getenv(name);
    return value && take_absolute(value, strlen(value), path);
}

static bool find_user_folder(const char *variable, const char *in_home, char path[PATH_MAX]) {
    return (take_variable(variable, path) ||
            (take_variable("HOME", path) && path_append(path, in_home))) &&
           path_append(path, OUR_FOLDER);
}

bool user_folder_for_state(char path[PATH_MAX]) {
    return find_user_folder("XDG_STATE_HOME", ".local/state", path);
}

bool user_folder_for_config(char path[PATH_MAX]) {
    return find_user_folder("XDG_CONFIG_HOME", ".config", path);
}

bool system_config_find(const char *name, char path[PATH_MAX]) {
    const char *list = getenv("XDG_CONFIG_DIRS");
    for (list = list && list[0] ? list : "/etc/xdg"; list[0]; list += list[0] == ':') {
        const size_t length = strcspn(list, ":");
        if (take_absolute(list, length, path) && path_append(path, OUR_FOLDER) &&
            path_append(path, name) && access(path, F_OK) == 0) {
            return true;
        }
        list += length;
    }
    return false;
}

bool folder_make(const char *path) {
    char above[PATH_MAX];
    for (size_t end = 0; path[end];) {
        end += 1 + strcspn(path + end + 1, "/");
        snprintf(above, sizeof above, "%.*s", (int)end, path);
        if (access(above, F_OK) != 0 && mkdir(above, S_IRWXU) != 0 && errno != EEXIST) {
            return false;
        }
    }
    return true;
}

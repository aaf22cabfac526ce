#include "cub3D/new/new_path.h"

#include "common/errors.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool new_path_exists(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0;
}

bool new_path_check(const char *path) {
    if (new_path_exists(path)) {
        return new_path_refuse(path, EEXIST);
    }
    return errno == ENOENT || new_path_refuse(path, errno);
}

bool new_path_refuse(const char *path, int error) {
    if (error == EEXIST) {
        fail("'%s' already exists", path);
        hint("nothing is ever overwritten: choose another name, or remove it");
    } else {
        fail("cannot write '%s': %s", path, strerror(error));
    }
    return false;
}

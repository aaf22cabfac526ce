#include "sys/program_parts.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/macros.h"
#include "sys/default_reader.h"

_Static_assert((int)CUB_PART_PATH_BYTES >= LIMIT_PATH_BYTES, "a part's folder holds any path");

bool sys_executable_path(char real[LIMIT_PATH_BYTES]) {
#ifdef __APPLE__
    char as_started[LIMIT_PATH_BYTES];
    uint32_t size = sizeof as_started;
    if (_NSGetExecutablePath(as_started, &size) != 0) {
        errno = ENAMETOOLONG;
        return false;
    }
    return sys_real_path(as_started, real);
#else
    return sys_real_path("/proc/self/exe", real);
#endif
}

// A file that we may not look at counts, so that its user reports the true cause.
static bool may_exist(const char *path) {
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool sys_find_part(const char *name, cub_part *part) {
    if (!sys_executable_path(part->folder)) {
        part->folder[0] = '\0';
        return false;
    }
    *strrchr(part->folder, '/') = '\0';
    static const char *const places[] = {"", CUB_PARTS_INSTALLED "/"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const int length =
            snprintf(part->path, sizeof part->path, "%s/%s%s", part->folder, places[i], name);
        if ((size_t)length < sizeof part->path && may_exist(part->path)) {
            return true;
        }
    }
    return false;
}

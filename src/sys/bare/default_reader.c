// With no file system every file is missing, so a caller must supply a cub_reader.
#include "sys/default_reader.h"

static void inspect(void *context, const char *path, cub_file_info *info) {
    (void)context;
    (void)path;
    info->kind = CUB_FILE_MISSING;
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    (void)context;
    (void)path;
    (void)bytes;
    (void)size;
    return false;
}

const cub_reader sys_reader = {inspect, read_file, NULL, NULL};

bool sys_real_path(const char *path, char real[LIMIT_PATH_BYTES]) {
    (void)path;
    real[0] = '\0';
    return false;
}

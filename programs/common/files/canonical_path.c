#include "common/files/canonical_path.h"

#include "internal/program_parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool find_real_folder(const char *path, char real[PATH_MAX]) {
    char folder[PATH_MAX];
    const int length = (int)(path_file_name(path) - path);
    return snprintf(folder, sizeof folder, "%.*s.", length, path) < PATH_MAX &&
           realpath(folder, real);
}

// The rest of a real path after the stock's, or NULL if it is not inside the stock.
static const char *within_stock(const char *real) {
    char found[PATH_MAX];
    char stock[PATH_MAX];
    if (!cub_stock_find(STOCK_PATH_PREFIX, found, sizeof found) || !realpath(found, stock)) {
        return NULL;
    }
    const size_t length = strlen(stock);
    return strncmp(real, stock, length) == 0 && real[length] == '/' ? real + length + 1 : NULL;
}

bool canonical_path(const char *path, char canonical[PATH_MAX]) {
    char in_stock[PATH_MAX];
    path = cub_stock_find(path, in_stock, sizeof in_stock) ? in_stock : path;
    char folder[PATH_MAX];
    char real[PATH_MAX];
    if (!find_real_folder(path, folder) ||
        snprintf(real, sizeof real, "%s/%s", folder, path_file_name(path)) >= PATH_MAX) {
        return false;
    }
    const char *inside = within_stock(real);
    return snprintf(canonical, PATH_MAX, "%s%s", inside ? STOCK_PATH_PREFIX : "",
                    inside ? inside : real) < PATH_MAX;
}

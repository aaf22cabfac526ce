#include "sys/stock_places.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "sys/default_reader.h"
#include "sys/program_parts.h"

#ifdef __APPLE__
#define SHARED_SUFFIX ".dylib"
#else
#define SHARED_SUFFIX ".so"
#endif

static void add(stock_places *places, const text *folder) {
    for (size_t i = 0; i < places->count; i++) {
        if (span_equals(text_span(folder), places->folders[i])) {
            return;
        }
    }
    if (folder->length > 0 && places->count < MAX_STOCK_PLACES) {
        places->folders[places->count++] = text_string(folder);
    }
}

// Adds the folder `name`, which is `levels` above the one that holds `file`.
static void add_near(stock_places *places, arena *storage, const char *file, int levels,
                     const char *name) {
    text folder = {.storage = storage};
    text_add(&folder, path_folder(span_of(file)));
    for (int i = 0; i < levels; i++) {
        path_go_up(&folder);
    }
    text_add(&folder, span_of(name));
    add(places, &folder);
}

// False if this code is linked into the program itself.
static bool find_shared_library(char real[LIMIT_PATH_BYTES]) {
    Dl_info info;
    return dladdr(&sys_reader, &info) && info.dli_fname &&
           strstr(path_name(span_of(info.dli_fname)).start, SHARED_SUFFIX) &&
           sys_real_path(info.dli_fname, real);
}

// The XDG Base Directory Specification gives the default, and says to ignore relative paths.
static void add_data_folders(stock_places *places, arena *storage) {
    const char *listed = getenv("XDG_DATA_DIRS");
    span rest = span_of(listed && *listed ? listed : "/usr/local/share:/usr/share");
    while (rest.length > 0 && places->count < MAX_STOCK_PLACES) {
        const span data = span_take_field(&rest, ':');
        if (span_starts_with(data, "/")) {
            text folder = {.storage = storage};
            text_add_format(&folder, "%.*s%scub3D/", (int)data.length, data.start,
                            span_ends_with(data, "/") ? "" : "/");
            add(places, &folder);
        }
    }
}

stock_places sys_stock_places(arena *storage) {
    stock_places places = {0};
    char real[LIMIT_PATH_BYTES];
    if (find_shared_library(real)) {
        add_near(&places, storage, real, 1, "share/cub3D/");
    }
    if (sys_executable_path(real)) {
        add_near(&places, storage, real, 1, "share/cub3D/"); // PREFIX/bin/cub3D
        add_near(&places, storage, real, 0, "assets/");      // ./cub3D in a clone
        add_near(&places, storage, real, 2, "assets/");      // build/PRESET/cub3D
    }
    add_data_folders(&places, storage);
    return places;
}

#include "api/stored_path.h"

#include "base/path.h"
#include "demo/relative_path.h"
#include "format/files/file.h"
#include "sys/default_reader.h"

// A reader may wrap the system's, so it is known by what it says of the working directory.
static bool reads_real_disk(const cub_scene_options *options) {
    file theirs = {.path = "."};
    options->reader->inspect(options->reader->context, theirs.path, &theirs.info);
    file real = {.path = "."};
    sys_reader.inspect(sys_reader.context, real.path, &real.info);
    return file_has_identity(&real) && file_is_same(&real, &theirs);
}

// On a real disk `..` follows symbolic links, and only real paths show where it leads.
static const char *with_real_folder(const char *path, arena *storage) {
    const span folder = path_folder(span_of(path));
    char real[LIMIT_PATH_BYTES];
    if (!sys_real_path(folder.length > 0 ? text_copy(storage, folder) : ".", real)) {
        return path;
    }
    text whole = {.storage = storage};
    text_add_format(&whole, "%s/%s", real, path + folder.length);
    return text_string(&whole);
}

const char *as_stock_path(const cub_scene_options *options, const char *path, arena *storage) {
    if (stock_is_named(span_of(path))) {
        return path;
    }
    const char *folder = stock_folder((stock){options->reader, options->stock}, storage);
    const char *inside = folder ? relative_path(storage, span_of(folder), span_of(path)) : NULL;
    if (!inside) {
        return NULL;
    }
    text whole = {.storage = storage};
    text_add_format(&whole, STOCK_PREFIX "%s", inside);
    return storage->failed || stock_is_left_by(text_span(&whole)) ? NULL : text_string(&whole);
}

const char *stored_path(const cub_scene_options *options, const char *holder, const char *target,
                        arena *storage) {
    const char *in_stock = as_stock_path(options, target, storage);
    if (in_stock) {
        return in_stock; // which holds on every machine
    }
    holder = holder ? holder : "";
    if (reads_real_disk(options)) {
        holder = with_real_folder(holder, storage);
        target = with_real_folder(target, storage);
    }
    const char *path = relative_path(storage, path_folder(span_of(holder)), span_of(target));
    return path ? stock_escape(storage, path) : NULL;
}

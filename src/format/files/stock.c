#include "format/files/stock.h"

#include "sys/stock_places.h"

// Another program's `assets` folder does not have this.
#define LANDMARK "citadel/citadel.legend"

span stock_relative_part(span path) {
    span_take(&path, sizeof STOCK_PREFIX - 1);
    return path;
}

bool stock_is_left_by(span path) {
    span rest = stock_relative_part(path);
    bool leaves = span_starts_with(rest, "/");
    while (rest.length > 0 && !leaves) {
        leaves = span_equals(span_take_field(&rest, '/'), "..");
    }
    return leaves;
}

static bool holds_stock(stock s, arena *storage, const char *folder) {
    text path = {.storage = storage};
    text_add_format(&path, "%s" LANDMARK, folder);
    cub_file_info info = {0};
    s.reader->inspect(s.reader->context, text_string(&path), &info);
    text_release(&path);
    return info.kind == CUB_FILE_REGULAR;
}

const char *stock_folder(stock s, arena *storage) {
    if (s.given) {
        text folder = {.storage = storage};
        text_add(&folder, span_of(*s.given ? stock_escape(storage, s.given) : "."));
        text_add(&folder, span_of(span_ends_with(text_span(&folder), "/") ? "" : "/"));
        return text_string(&folder);
    }
    const stock_places places = sys_stock_places(storage);
    for (size_t i = 0; i < places.count; i++) {
        if (holds_stock(s, storage, places.folders[i])) {
            return places.folders[i];
        }
    }
    return NULL;
}

const char *stock_expand(stock s, arena *storage, span path) {
    const char *folder = stock_is_left_by(path) ? NULL : stock_folder(s, storage);
    if (!folder) {
        return NULL;
    }
    text whole = {.storage = storage};
    text_add(&whole, span_of(folder));
    text_add(&whole, stock_relative_part(path));
    return text_string(&whole);
}

const char *stock_escape(arena *storage, const char *path) {
    if (!stock_is_named(span_of(path))) {
        return path;
    }
    text escaped = {.storage = storage};
    text_add_format(&escaped, "./%s", path);
    return text_string(&escaped);
}

#include "demo/relative_path.h"

#include <string.h>

#include "base/path.h"

// Without `.`, and with `..` only at the front. Each name in it is followed by a slash.
static span normalise(arena *storage, span folder) {
    text plain = {.storage = storage};
    while (folder.length > 0) {
        const span name = span_take_field(&folder, '/');
        const span parent = {text_string(&plain), plain.length > 0 ? plain.length - 1 : 0};
        if (span_equals(name, "..") && parent.length > 0 && !span_equals(path_name(parent), "..")) {
            text_cut(&plain, path_folder(parent).length);
        } else if (name.length > 0 && !span_equals(name, ".")) {
            text_add(&plain, name);
            text_add(&plain, span_of("/"));
        }
    }
    return text_span(&plain);
}

static void skip_shared_folders(span *a, span *b) {
    while (a->length > 0) {
        const size_t length = (size_t)(span_find(*a, '/').start - a->start) + 1;
        if (length > b->length || memcmp(a->start, b->start, length) != 0) {
            return;
        }
        span_take(a, length);
        span_take(b, length);
    }
}

const char *relative_path(arena *storage, span folder, span target) {
    if (span_starts_with(folder, "/") != span_starts_with(target, "/")) {
        return span_starts_with(target, "/") ? text_copy(storage, target) : NULL;
    }
    span from = normalise(storage, folder);
    span to = normalise(storage, path_folder(target));
    if (storage->failed) {
        return NULL;
    }
    skip_shared_folders(&from, &to);
    text path = {.storage = storage};
    while (from.length > 0) {
        if (span_equals(span_take_field(&from, '/'), "..")) {
            return NULL;
        }
        text_add(&path, span_of("../"));
    }
    text_add(&path, to);
    text_add(&path, path_name(target));
    return text_string(&path);
}

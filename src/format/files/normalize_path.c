#include "format/files/normalize_path.h"

#include "base/path.h"

// A folder that the path so far passes through.
typedef struct ancestor {
    size_t length; // of the path up to it
    file folder;
    bool is_named; // rather than reached by ".."
} ancestor;

static ancestor ancestor_at(const loader *l, const text *path, bool is_named) {
    return (ancestor){path->length, file_inspect(l, path->length > 0 ? text_string(path) : "."),
                      is_named};
}

// How many of the ancestors stay, once the path has gone on to `next` by this name. A symbolic link
// can make "a/.." another folder than ".", so names decide only where the reader knows no better.
static size_t count_kept(const ancestor *all, size_t count, const ancestor *next, span name) {
    if (file_has_identity(&next->folder)) {
        size_t same = 0;
        while (same < count && !file_is_same(&next->folder, &all[same].folder)) {
            same++;
        }
        return same + 1;
    }
    if (name.length == 0 || span_equals(name, ".")) {
        return count;
    }
    return !next->is_named && all[count - 1].is_named ? count - 1 : count + 1;
}

const char *short_path(const loader *l, arena *storage, const char *path) {
    span rest = path_folder(span_of(path));
    text shorter = {.storage = storage};
    ancestor *all = arena_alloc(l->scratch, rest.length + 1, sizeof *all);
    if (!all) {
        return "";
    }
    text_add(&shorter, span_of(span_take_char(&rest, '/') ? "/" : ""));
    all[0] = ancestor_at(l, &shorter, false);
    for (size_t count = 1; rest.length > 0;) {
        const span name = span_take_field(&rest, '/');
        text_add(&shorter, name);
        text_add(&shorter, span_of(shorter.length > 0 ? "/" : ""));
        all[count] = ancestor_at(l, &shorter, !span_equals(name, ".."));
        count = count_kept(all, count, &all[count], name);
        text_cut(&shorter, all[count - 1].length);
    }
    arena_free(l->scratch, all);
    text_add(&shorter, path_name(span_of(path)));
    return stock_escape(storage, text_string(&shorter));
}

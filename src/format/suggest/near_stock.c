#include "format/suggest/near_stock.h"

#include <string.h>

#include "base/path.h"
#include "format/suggest/folder_index.h"
#include "format/suggest/near_path.h"
#include "sys/stock_places.h"

typedef struct folder_search {
    loader *loader;
    const char *stock_folder;
    span name;
    match_mode mode;
    file found;
} folder_search;

static void try_folder(void *context, const char *name) {
    folder_search *s = context;
    if (file_is_regular(&s->found) || *name == '.') {
        return;
    }
    text folder = {.storage = s->loader->scratch};
    text_add_format(&folder, "%s%s/", s->stock_folder, name);
    s->found = near_path_find(s->loader, text_span(&folder), s->name, s->mode);
}

// The file's name alone, in whichever of the stock's folders has it.
static file find_by_name(loader *l, const char *folder, span path, match_mode mode) {
    folder_search s = {l, folder, path_name(path), mode, {0}};
    if (l->setting.reader->list && s.name.length > 0) {
        folder_visit_similar(l, folder, s.name, try_folder, &s);
    }
    return s.found;
}

// The right name in the wrong folder is likelier than a typo.
static file find_similar(loader *l, const char *folder, span path) {
    file f = find_by_name(l, folder, path, MATCH_ANY_CASE);
    f = file_is_regular(&f) ? f : near_path_find(l, span_of(folder), path, MATCH_FUZZY);
    return file_is_regular(&f) ? f : find_by_name(l, folder, path, MATCH_FUZZY);
}

static void reject_absent(loader *l, span path, const char *given, rule unreadable, place where) {
    const stock_places places = given ? (stock_places){{given}, 1} : sys_stock_places(l->scratch);
    text list = {.storage = l->scratch};
    for (size_t i = 0; i < places.count; i++) {
        text_add_format(&list, "%s%s", i > 0 ? ", " : ": they are not in ", places.folders[i]);
    }
    diagnose(&l->diag, unreadable, where, "'%.*s' needs the assets that come with cub3D%s",
             SPAN_ARGS(path), text_string(&list));
    advise(&l->diag, "install cub3D again, or copy its assets %s",
           places.count > 1 ? "to one of those folders" : "there");
}

file near_stock_reject(loader *l, span path, rule unreadable, place where) {
    diag *d = &l->diag;
    const bool leaves = stock_is_left_by(path);
    const char *folder = stock_folder(loader_stock(l), l->scratch);
    const bool is_there = folder && file_inspect(l, folder).info.kind != CUB_FILE_MISSING;
    if (leaves) {
        diagnose(d, unreadable, where, "a stock path may neither start with / nor have '..' in it");
    } else if (is_there) {
        diagnose(d, unreadable, where, "the stock has no '%.*s'",
                 SPAN_ARGS(stock_relative_part(path)));
    } else {
        reject_absent(l, path, folder, unreadable, where);
        return (file){0};
    }
    // For a path that leaves the stock only the name is tried, so that nothing outside is looked
    // at.
    const span wanted = leaves ? path_name(path) : stock_relative_part(path);
    const file similar =
        is_there && wanted.length < LIMIT_PATH_BYTES ? find_similar(l, folder, wanted) : (file){0};
    if (!file_is_regular(&similar) || !span_starts_with(span_of(similar.path), folder)) {
        advise(d, "'cub3D stock' lists the files that it can name");
        return (file){0};
    }
    advise(d, "did you mean '" STOCK_PREFIX "%s'?", similar.path + strlen(folder));
    return similar;
}

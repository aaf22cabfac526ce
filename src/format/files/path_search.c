#include "format/files/path_search.h"

#include "base/lookalike.h"
#include "base/path.h"
#include "base/utf8.h"
#include "format/files/texture_formats.h"
#include "format/suggest/near_path.h"
#include "format/suggest/near_stock.h"

enum { FROM_SCENE, FROM_WORKING_DIRECTORY, FROM_PARENTS, MAX_FOLDERS = FROM_PARENTS + 4 };

typedef struct search {
    bool prefers_working_directory;
    bool tries_working_directory; // even if the first folder has the file
    size_t count;                 // 1 for an absolute path
    span folders[MAX_FOLDERS];
    file files[MAX_FOLDERS];
} search;

static search search_from(loader *l, place path) {
    const bool is_in_scene = !path.source->is_legend;
    search s = {l->setting.prefers_working_directory && is_in_scene, is_in_scene, 1,
                .folders = {span_of("")}};
    if (span_starts_with(path.at, "/")) {
        return s;
    }
    s.folders[FROM_SCENE] = path_folder(span_of(path.source->path));
    s.folders[FROM_WORKING_DIRECTORY] = span_of("");
    s.count = MAX_FOLDERS;
    return s;
}

static span parent_of(loader *l, span folder) {
    text parent = {.storage = l->scratch};
    text_add(&parent, folder);
    path_go_up(&parent);
    return text_span(&parent);
}

// The parents are worked out only when a search gets to them, in order.
static span folder_at(loader *l, search *s, size_t index) {
    if (index >= FROM_PARENTS && !s->folders[index].start) {
        s->folders[index] =
            parent_of(l, s->folders[index == FROM_PARENTS ? FROM_SCENE : index - 1]);
    }
    return s->folders[index];
}

// Tries every folder, and returns the one that counts, or `s->count` if none has the file.
static size_t search_try(loader *l, search *s, span path, match_mode mode) {
    size_t first = s->count;
    const size_t always_tried = s->tries_working_directory ? FROM_PARENTS : 1;
    for (size_t i = 0; i < s->count && (i < always_tried || first == s->count); i++) {
        s->files[i] = near_path_find(l, folder_at(l, s, i), path, mode);
        const bool preferred = i == FROM_WORKING_DIRECTORY && s->prefers_working_directory;
        if (file_is_regular(&s->files[i]) && (first == s->count || preferred)) {
            first = i;
        }
    }
    return first;
}

// A found file's path, as the scene should spell it.
static span spelling_of(const search *s, size_t index) {
    span path = span_of(s->files[index].path);
    span_take(&path, s->folders[index].length);
    return path;
}

static void check_origin(diag *d, place path, const search *s, const file *found) {
    const file *from_scene = &s->files[FROM_SCENE];
    const file *from_here = &s->files[FROM_WORKING_DIRECTORY];
    if (!file_is_regular(from_scene)) {
        diagnose(d, RULE_PATH_NOT_FROM_SCENE, path,
                 "this path does not resolve from the scene's folder");
        advise(d, "the file is '%s': write the way there from the scene", found->path);
    }
    if (!file_is_regular(from_here)) {
        diagnose(d, RULE_PATH_NOT_FROM_CWD, path,
                 "this path does not resolve from the working directory");
        advise(d, "from here it is '%s'", found->path);
    } else if (file_is_regular(from_scene) && !file_is_same(from_scene, from_here)) {
        diagnose(d, RULE_PATH_AMBIGUOUS, path, "this path could mean '%s' or '%s'",
                 from_scene->path, from_here->path);
        advise(d, "'%s' is used: rename or remove one of the two", found->path);
    }
}

// Whether `similar` would be accepted in place of `typed`, without a new finding.
static bool may_suggest(const diag *d, span typed, span similar) {
    const image_format format = image_format_of_path(typed);
    if (format != IMAGE_UNKNOWN) {
        const image_format other = image_format_of_path(similar);
        return other == format || texture_formats_allow(d, other);
    }
    if (span_ends_with_any_case(typed, ".wav") || span_ends_with_any_case(typed, ".ogg")) {
        return span_ends_with_any_case(similar, ".wav") || span_ends_with_any_case(similar, ".ogg");
    }
    return !span_ends_with_any_case(typed, ".legend") ||
           span_ends_with_any_case(similar, ".legend");
}

// Names the first invisible or look-alike character of a path. False if there is none.
static bool advise_on_hidden(diag *d, span path) {
    while (path.length > 0) {
        const span character = utf8_take(&path);
        const lookalike is = lookalike_of(character);
        if (utf8_code(character) == UTF8_INVALID) {
            advise(d, "the path is not UTF-8: save the file in that encoding");
            return true;
        }
        if (is.kind != LOOKALIKE_NONE && is.kind != LOOKALIKE_LETTER) {
            advise(d, "the path has %s (U+%04X): correct it, or put the file there",
                   lookalike_name(is.kind), (unsigned)utf8_code(character));
            return true;
        }
    }
    return false;
}

// Returns the file that it names, or zeros.
static file advise_similar(loader *l, search *s, span path) {
    text slashed = {.storage = l->scratch};
    for (span rest = path; rest.length > 0;) {
        text_add(&slashed, span_take_field(&rest, '\\'));
        text_add(&slashed, span_of(rest.length > 0 ? "/" : ""));
    }
    const size_t similar = search_try(l, s, text_span(&slashed), MATCH_FUZZY);
    if (span_find(path, '\\').length > 0) {
        advise(&l->diag, "folders are separated by /, not by a backslash%s",
               similar < s->count ? ": " : "");
    } else if (similar == s->count && !advise_on_hidden(&l->diag, path)) {
        advise(&l->diag, span_starts_with(path, "~") ? "only a shell knows ~: write the path out"
                                                     : "correct the path, or put the file there");
    }
    if (similar == s->count) {
        return (file){0};
    }
    const span spelling = spelling_of(s, similar);
    if (may_suggest(&l->diag, path, spelling)) {
        advise(&l->diag, "did you mean '%.*s'?", SPAN_ARGS(spelling));
    } else {
        advise(&l->diag, "there is '%.*s', in another format: convert it", SPAN_ARGS(spelling));
    }
    return s->files[similar];
}

// A reader need not give files an identity, so a leading "./" is dropped to avoid duplicates.
static file inspect_folder(loader *l, span folder) {
    while (span_starts_with(folder, "./") && !span_starts_with(folder, ".//")) {
        span_take(&folder, 2);
    }
    return file_inspect(l, folder.length > 0 ? text_copy(l->scratch, folder) : "./");
}

// Each folder once, however many spellings the search had for it.
static const char *list_folders(loader *l, const search *s) {
    text list = {.storage = l->scratch};
    file folders[MAX_FOLDERS];
    for (size_t i = 0; i < s->count; i++) {
        folders[i] = inspect_folder(l, s->folders[i]);
        size_t first = 0;
        while (!file_is_same(&folders[first], &folders[i])) {
            first++;
        }
        if (first == i) {
            text_add_format(&list, "%s%s", i > 0 ? ", " : "", folders[i].path);
        }
    }
    return text_string(&list);
}

// False if the path names a folder, or is written in a way that no copy of the project would mend.
static bool could_name_file(span path) {
    const span name = path_name(path);
    diag silent = {0};
    return name.length > 0 && !span_equals(name, ".") && !span_equals(name, "..") &&
           !span_has_any(path, "\\") && !span_starts_with(path, "~") &&
           !advise_on_hidden(&silent, path);
}

// Returns the file that was probably meant, or zeros.
static file reject(loader *l, place path, rule unreadable, search *s) {
    for (size_t i = 0; i < s->count; i++) {
        if (s->files[i].info.kind != CUB_FILE_MISSING) {
            file_reject(l, &s->files[i], unreadable, path);
            return (file){0};
        }
    }
    const char *absent = could_name_file(path.at) ? s->files[FROM_SCENE].path : NULL;
    if (s->count == 1) {
        diagnose_absent(&l->diag, unreadable, path, absent, "'%.*s' does not exist",
                        SPAN_ARGS(path.at));
    } else {
        diagnose_absent(&l->diag, unreadable, path, absent, "there is no '%.*s' in any of %s",
                        SPAN_ARGS(path.at), list_folders(l, s));
    }
    return advise_similar(l, s, path.at);
}

static bool search_stock(loader *l, place path, rule unreadable, file *found) {
    diagnose(&l->diag, RULE_DIALECT_EXTENDED, path, "a stock path is an extension");
    advise(&l->diag, "copy the file to your project, and name it there");
    const file f = file_inspect(l, text_copy(l->scratch, path.at));
    if (file_is_regular(&f)) {
        *found = f;
    } else if (f.info.kind == CUB_FILE_MISSING) {
        *found = near_stock_reject(l, path.at, unreadable, path);
    } else {
        file_reject(l, &f, unreadable, path);
    }
    return file_is_regular(&f);
}

bool search_for(loader *l, place path, rule unreadable, file *found) {
    *found = (file){0};
    if (path.at.length >= LIMIT_PATH_BYTES) {
        diagnose(&l->diag, unreadable, path, "the path has %zu bytes, which no file's can have",
                 path.at.length);
        advise(&l->diag, "use fewer than %d", LIMIT_PATH_BYTES);
        return false;
    }
    if (stock_is_named(path.at)) {
        return search_stock(l, path, unreadable, found);
    }
    search s = search_from(l, path);
    size_t index = search_try(l, &s, path.at, MATCH_EXACT);
    if (index == s.count) {
        search exact = s;
        index = search_try(l, &s, path.at, MATCH_ANY_CASE);
        if (index == s.count) {
            *found = reject(l, path, unreadable, &exact);
            return false;
        }
        const span spelling = spelling_of(&s, index);
        diagnose(&l->diag, RULE_PATH_CASE, path, "the file's name differs in letter case");
        advise(&l->diag, "write '%.*s'", SPAN_ARGS(spelling));
        fixes_offer(&l->fixes, &l->diag, FIX_REPLACE, path, spelling);
    }
    *found = s.files[index];
    if (s.count > 1 && !path.source->is_legend) {
        check_origin(&l->diag, path, &s, found);
    }
    return true;
}

bool search_for_folder(loader *l, place path, file *found) {
    search s = search_from(l, path);
    for (size_t i = 0; i < s.count; i++) {
        *found = near_path_find(l, folder_at(l, &s, i), path.at, MATCH_EXACT);
        if (found->info.kind == CUB_FILE_FOLDER) {
            return true;
        }
    }
    return false;
}

bool search_finds(loader *l, place path) {
    if (path.at.length >= LIMIT_PATH_BYTES) {
        return false;
    }
    // Nothing of this search is kept, so its memory goes at once.
    arena *outer = l->scratch;
    arena temporary = {.allocator = outer->allocator};
    l->scratch = &temporary;
    search s = search_from(l, path);
    const bool found = search_try(l, &s, path.at, MATCH_EXACT) < s.count ||
                       search_try(l, &s, path.at, MATCH_ANY_CASE) < s.count;
    l->scratch = outer;
    outer->failed |= temporary.failed;
    arena_release(&temporary);
    return found;
}

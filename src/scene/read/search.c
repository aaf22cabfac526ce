#include "scene/read/search.h"

#include <string.h>

#include "base/path.h"
#include "scene/read/respell.h"

enum { FROM_SCENE, FROM_WORKING_DIRECTORY, FROM_PARENTS, MOST_FOLDERS = FROM_PARENTS + 4 };

typedef struct search {
    bool prefers_working_directory;
    size_t count; // 1 for an absolute path
    span folders[MOST_FOLDERS];
    file files[MOST_FOLDERS];
} search;

static search search_from(loader *l, place path) {
    search s = {
        l->setting.prefers_working_directory && !path.source->is_legend, 1, {span_of("")}, {{0}}};
    if (span_starts_with(path.at, "/")) {
        return s;
    }
    s.folders[FROM_SCENE] = path_folder(span_of(path.source->path));
    s.folders[FROM_WORKING_DIRECTORY] = span_of("");
    for (s.count = FROM_PARENTS; s.count < MOST_FOLDERS; s.count++) {
        text parent = {.home = l->scratch};
        text_add(&parent, s.folders[s.count == FROM_PARENTS ? FROM_SCENE : s.count - 1]);
        path_go_up(&parent);
        s.folders[s.count] = text_span(&parent);
    }
    return s;
}

// Tries every folder, and returns the one that counts, or `s->count` if none has the file.
static size_t search_try(loader *l, search *s, span path, leniency lenience) {
    size_t first = s->count;
    for (size_t i = 0; i < s->count && (i < FROM_PARENTS || first == s->count); i++) {
        s->files[i] = respell(l, s->folders[i], path, lenience);
        const bool preferred = i == FROM_WORKING_DIRECTORY && s->prefers_working_directory;
        if (file_is_regular(&s->files[i]) && (first == s->count || preferred)) {
            first = i;
        }
    }
    return first;
}

// The part of a file's path that the scene should have.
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

static void advise_similar(loader *l, search *s, span path) {
    text slashed = {.home = l->scratch};
    for (span rest = path; rest.length > 0;) {
        text_add(&slashed, span_take_field(&rest, '\\'));
        text_add(&slashed, span_of(rest.length > 0 ? "/" : ""));
    }
    const size_t similar = search_try(l, s, text_span(&slashed), SPELT_NEARLY);
    if (span_find(path, '\\').length > 0) {
        advise(&l->diag, "folders are separated by /, not by a backslash%s",
               similar < s->count ? ": " : "");
    } else if (similar == s->count) {
        advise(&l->diag, span_starts_with(path, "~") ? "only a shell knows ~: write the path out"
                                                     : "correct the path, or put the file there");
    }
    if (similar < s->count) {
        advise(&l->diag, "did you mean '%.*s'?", SPAN_ARGS(spelling_of(s, similar)));
    }
}

static bool was_tried_before(const search *s, size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (strcmp(s->files[i].path, s->files[index].path) == 0) {
            return true;
        }
    }
    return false;
}

static void reject(loader *l, place path, rule unreadable, search *s) {
    text tried = {.home = l->scratch};
    for (size_t i = 0; i < s->count; i++) {
        if (s->files[i].info.kind != CUB_FILE_MISSING) {
            file_reject(l, &s->files[i], unreadable, path);
            return;
        }
        if (!was_tried_before(s, i)) {
            text_add_format(&tried, "%s%.*s", i > 0 ? ", " : "",
                            SPAN_ARGS(s->folders[i].length > 0 ? s->folders[i] : span_of("./")));
        }
    }
    if (s->count == 1) {
        diagnose(&l->diag, unreadable, path, "'%.*s' does not exist", SPAN_ARGS(path.at));
    } else {
        diagnose(&l->diag, unreadable, path, "there is no '%.*s' in any of %s", SPAN_ARGS(path.at),
                 text_string(&tried));
    }
    advise_similar(l, s, path.at);
}

bool search_for(loader *l, place path, rule unreadable, file *found) {
    if (path.at.length >= LIMIT_PATH_BYTES) {
        diagnose(&l->diag, unreadable, path, "the path has %zu bytes, which no file's can have",
                 path.at.length);
        advise(&l->diag, "use fewer than %d", LIMIT_PATH_BYTES);
        return false;
    }
    search s = search_from(l, path);
    size_t index = search_try(l, &s, path.at, SPELT_EXACTLY);
    if (index == s.count) {
        search exact = s;
        index = search_try(l, &s, path.at, SPELT_IN_ANY_CASE);
        if (index == s.count) {
            reject(l, path, unreadable, &exact);
            return false;
        }
        const span spelling = spelling_of(&s, index);
        diagnose(&l->diag, RULE_PATH_CASE, path, "the file's name differs in letter case");
        advise(&l->diag, "write '%.*s'", SPAN_ARGS(spelling));
        edits_offer(&l->edits, l->scratch, &l->diag, path, spelling);
    }
    *found = s.files[index];
    if (s.count > 1 && !path.source->is_legend) {
        check_origin(&l->diag, path, &s, found);
    }
    return true;
}

#include "format/suggest/near_path.h"

#include <string.h>

#include "base/edit_distance.h"
#include "format/suggest/folder_index.h"

typedef struct best_match {
    span typed;
    match_mode mode;
    text best;
    unsigned least;
    bool tied;
} best_match;

static span stem_of(span name) {
    return span_take_field(&name, '.');
}

static unsigned distance_to(const best_match *c, const char *name) {
    if (c->mode == MATCH_ANY_CASE) {
        return span_equals_any_case(c->typed, name) ? 0 : SPELLING_TOO_FAR;
    }
    // The extension would make any two short names look alike, so it counts as one typo at most.
    const span known = span_of(name);
    const span stem = stem_of(known);
    if (stem.length == 0) {
        return SPELLING_TOO_FAR;
    }
    const bool same_extension = span_ends_with_any_case(c->typed, span_end(stem));
    return spelling_distance(stem_of(c->typed), stem) + !same_extension;
}

// Ties go to the first in the alphabet, because a folder is listed in no particular order.
static void consider(void *context, const char *name) {
    best_match *c = context;
    const unsigned distance = distance_to(c, name);
    if (distance > c->least || distance >= SPELLING_TOO_FAR) {
        return;
    }
    c->tied = distance == c->least;
    if (!c->tied || strcmp(name, text_string(&c->best)) < 0) {
        c->least = distance;
        text_cut(&c->best, 0);
        text_add(&c->best, span_of(name));
    }
}

// Adds the name in `folder` that best fits `typed`. False if there is none.
static bool add_name(loader *l, text *folder, span typed, match_mode mode) {
    const size_t length = folder->length;
    text_add(folder, typed);
    if (typed.length == 0 || file_inspect(l, text_string(folder)).info.kind != CUB_FILE_MISSING) {
        return true;
    }
    text_cut(folder, length);
    best_match c = {typed, mode, {.storage = l->scratch}, SPELLING_TOO_FAR, false};
    folder_visit_similar(l, length > 0 ? text_string(folder) : ".", typed, consider, &c);
    const bool found = c.best.length > 0 && !(c.tied && mode == MATCH_ANY_CASE);
    text_add(folder, text_span(&c.best));
    text_release(&c.best);
    return found;
}

file near_path_find(loader *l, span folder, span path, match_mode mode) {
    text resolved = {.storage = l->scratch};
    text_add(&resolved, folder);
    if (mode == MATCH_EXACT || !l->setting.reader->list) {
        text_add(&resolved, path);
        return file_inspect(l, text_string(&resolved));
    }
    while (path.length > 0) {
        const span name = span_take_field(&path, '/');
        if (!add_name(l, &resolved, name, mode)) {
            text_release(&resolved);
            return (file){.path = ""};
        }
        text_add(&resolved, span_between(span_end(name), path.start));
    }
    return file_inspect(l, text_string(&resolved));
}

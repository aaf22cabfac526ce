#include "format/parse/use_files.h"

#include "format/document/parse_notes.h"
#include "format/files/path_search.h"
#include "format/parse/encoding.h"

typedef struct open_legend {
    source source;               // first, so that a legend's source leads back to it
    struct open_legend *user;    // the legend that named it, or NULL
    struct open_legend *earlier; // in the list of all that have been read
    unsigned depth;
    bool finished;
    file file;
    lines cursor;
    bool uses[LIMIT_LEGENDS + 1]; // directly or not, by legend number
} open_legend;

// `user` is NULL for the scene, which uses every legend.
static void note_use(open_legend *user, const open_legend *finished) {
    for (size_t i = 0; user && i < COUNT_OF(user->uses); i++) {
        user->uses[i] |= finished->uses[i] || i == finished->source.legend_number;
    }
}

bool legends_is_user_of(const source *user, const source *used) {
    return used->legend_number > 0 &&
           (user->legend_number == 0 || ((const open_legend *)user)->uses[used->legend_number]);
}

static bool may_open(loader *l, place where, const open_legend *next) {
    if (next->depth > LIMIT_LEGEND_DEPTH) {
        diagnose(&l->diag, RULE_LIMIT, where, "legends are nested deeper than the limit of %d",
                 LIMIT_LEGEND_DEPTH);
        advise(&l->diag, "have the scene itself USE this one");
        return false;
    }
    return true;
}

// Two legends may use the same third one. It is read once, or its elements would be duplicates.
static bool is_known(loader *l, place where, const file *f) {
    const open_legend *known = l->legends_read;
    while (known && !file_is_same(&known->file, f)) {
        known = known->earlier;
    }
    if (known && !known->finished) {
        diagnose(&l->diag, RULE_VALUE_INVALID, where, "'%s' would use itself, in a cycle",
                 known->file.path);
        advise(&l->diag, "delete this line: that legend is already being read");
    } else if (known) {
        note_use(l->legend, known);
    }
    return known != NULL;
}

// False if the legend cannot be read.
static bool open_file(loader *l, place where, const file *f) {
    if (file_is_regular(f) && is_known(l, where, f)) {
        return true;
    }
    open_legend next = {
        .user = l->legend,
        .earlier = l->legends_read,
        .depth = l->legend ? l->legend->depth + 1 : 1,
        .file = *f,
        .source = {f->path, .is_legend = true,
                   .used_at = l->legend ? l->legend->source.used_at : where.line.number,
                   .legend_number = (uint32_t)l->legend_uses},
    };
    if (!may_open(l, where, &next) ||
        !file_read(l, f, RULE_VALUE_INVALID, where, &next.source.text) ||
        !encoding_check(l, &next.source)) {
        return false;
    }
    next.cursor = lines_of(next.source.text);
    open_legend *kept = arena_alloc(l->scratch, 1, sizeof *kept);
    if (kept) {
        *kept = next;
        l->legend = l->legends_read = kept;
    }
    return kept != NULL;
}

static bool check_name(loader *l, place where, span path) {
    if (l->legend_uses++ == LIMIT_LEGENDS) {
        diagnose(&l->diag, RULE_LIMIT, where, "legends are named more often than the limit of %d",
                 LIMIT_LEGENDS);
        advise(&l->diag, "join some of them");
    }
    if (l->legend_uses > LIMIT_LEGENDS) {
        return false;
    }
    if (!span_ends_with_any_case(path, ".legend")) {
        diagnose(&l->diag, RULE_VALUE_INVALID, where, "a legend's name must end in .legend");
        advise(&l->diag, "name a file that holds elements and no map");
        return false;
    }
    return true;
}

void legends_use(loader *l, place path) {
    annotate_token(l, path, CUB_TOKEN_PATH);
    file f;
    l->lacks_legend |= !check_name(l, path, path.at) ||
                       !search_for(l, path, RULE_VALUE_INVALID, &f) || !open_file(l, path, &f);
}

void legends_use_given(loader *l, const char *path) {
    const source named = {path, .is_legend = true,
                          .legend_number = (uint32_t)MIN(l->legend_uses, LIMIT_LEGENDS) + 1};
    const file f = file_inspect(l, path);
    l->lacks_legend |= !check_name(l, place_whole(&named), span_of(path)) ||
                       !open_file(l, place_whole(&named), &f);
}

bool legends_next_line(loader *l, place *whole, lines *after) {
    for (; l->legend; l->legend = l->legend->user) {
        if (lines_next(&l->legend->cursor, &whole->line)) {
            whole->source = &l->legend->source;
            whole->at = whole->line.text;
            *after = l->legend->cursor;
            return true;
        }
        l->legend->finished = true;
        note_use(l->legend->user, l->legend);
    }
    return false;
}

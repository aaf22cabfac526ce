#include "format/suggest/fixes.h"

static bool offer(diag *d, place where) {
    if (!where.source->is_legend) {
        advise(d, ", or run check --fix");
    }
    return !where.source->is_legend;
}

static void add(edits *all, arena *storage, edit e) {
    edit *items = arena_grow(storage, all->items, &all->capacity, all->count + 1, sizeof *items);
    if (items) {
        items[all->count++] = e;
        all->items = items;
    }
}

void edits_offer(edits *all, arena *storage, diag *d, place where, span replacement) {
    if (offer(d, where)) {
        add(all, storage, (edit){where.line.number, where.at, replacement, false});
    }
}

void edits_offer_deletion(edits *all, arena *storage, diag *d, place where) {
    if (offer(d, where)) {
        add(all, storage, (edit){where.line.number, where.line.text, span_of(""), true});
    }
}

void edits_offer_done(edits *all, arena *storage, diag *d, place where, const char *fault) {
    if (offer(d, where)) {
        all->done.storage = storage;
        text_add_format(&all->done, "line %u: it had %s\n", where.line.number, fault);
    }
}

// Each pair of columns holds one cell, and a space before or after it.
static void add_without_spacing(text *out, span row) {
    while (row.length > 0) {
        const span cell = span_trim(span_take(&row, 2));
        text_add(out, cell.length > 0 ? cell : span_of(" "));
    }
}

static void describe(const edits *all, text *changes) {
    if (all->has_bom) {
        text_add(changes, span_of("removed the byte order mark\n"));
    }
    if (all->has_crlf) {
        text_add(changes, span_of("converted the line ends to LF\n"));
    }
    text_add(changes, text_span(&all->done));
    for (size_t i = 0; i < all->count; i++) {
        const edit *e = &all->items[i];
        text_add_format(changes, "line %u: %s '", e->line, e->deletes_line ? "deleted" : "changed");
        text_add_printable(changes, e->old);
        text_add(changes, span_of(e->deletes_line ? "" : "' to '"));
        text_add_printable(changes, e->new);
        text_add(changes, span_of("'\n"));
    }
    if (all->spaced_from > 0) {
        text_add_format(changes, "lines %u to %u: closed up the spaced map\n", all->spaced_from,
                        all->spaced_to);
    }
}

void edits_apply(const edits *all, span original, text *result, text *changes) {
    describe(all, changes);
    size_t next = 0;
    lines cursor = lines_of(original);
    for (line each; lines_next(&cursor, &each);) {
        if (next < all->count && all->items[next].line == each.number &&
            all->items[next].deletes_line) {
            next++;
            continue;
        }
        span rest = each.text;
        for (; next < all->count && all->items[next].line == each.number; next++) {
            const edit *e = &all->items[next];
            text_add(result, span_between(rest.start, e->old.start));
            text_add(result, e->new);
            rest = span_between(span_end(e->old), span_end(rest));
        }
        if (each.number >= all->spaced_from && each.number <= all->spaced_to) {
            add_without_spacing(result, rest);
        } else {
            text_add(result, rest);
        }
        if (span_end(each.text) < span_end(original)) {
            text_add(result, span_of("\n"));
        }
    }
}

#include "scene/read/edits.h"

void edits_offer(edits *all, arena *home, diag *d, place where, span replacement) {
    if (where.source->is_legend) {
        return;
    }
    advise(d, ", or run check --fix");
    edit *items = arena_grow(home, all->items, &all->capacity, all->count + 1, sizeof *items);
    if (items) {
        items[all->count++] = (edit){where.line.number, where.at, replacement};
        all->items = items;
    }
}

// Each pair of columns holds one cell, and a space before or after it.
static void add_closed_up(text *out, span row) {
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
    for (size_t i = 0; i < all->count; i++) {
        text_add_format(changes, "line %u: changed '", all->items[i].line);
        text_add_printable(changes, all->items[i].old);
        text_add(changes, span_of("' to '"));
        text_add_printable(changes, all->items[i].new);
        text_add(changes, span_of("'\n"));
    }
    if (all->spaced_from > 0) {
        text_add_format(changes, "lines %u to %u: closed up the spaced map\n", all->spaced_from,
                        all->spaced_to);
    }
}

void edits_apply(const edits *all, span original, text *mended, text *changes) {
    describe(all, changes);
    size_t next = 0;
    lines cursor = lines_of(original);
    for (line each; lines_next(&cursor, &each);) {
        span rest = each.text;
        for (; next < all->count && all->items[next].line == each.number; next++) {
            const edit *e = &all->items[next];
            text_add(mended, span_between(rest.start, e->old.start));
            text_add(mended, e->new);
            rest = span_between(span_end(e->old), span_end(rest));
        }
        if (each.number >= all->spaced_from && each.number <= all->spaced_to) {
            add_closed_up(mended, rest);
        } else {
            text_add(mended, rest);
        }
        if (span_end(each.text) < span_end(original)) {
            text_add(mended, span_of("\n"));
        }
    }
}

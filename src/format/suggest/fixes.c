#include "format/suggest/fixes.h"

#include <string.h>

#include "format/parse/encoding.h"

static void add(fixes *all, const diag *d, fix f) {
    fix *items = arena_grow(all->storage, all->items, &all->capacity, all->count + 1, sizeof f);
    if (items) {
        f.finding = d->latest ? d->latest->finding : (cub_finding){0};
        items[all->count++] = f;
        all->items = items;
    }
    if (d->latest) {
        d->latest->has_fix = true;
    }
}

void fixes_add(fixes *all, const diag *d, fix_kind kind, place where, span new) {
    if (where.source == all->source) {
        add(all, d, (fix){kind, where.line.number, .old = where.at, .new = new});
    }
}

void fixes_offer(fixes *all, diag *d, fix_kind kind, place where, span new) {
    if (!where.source->is_legend) {
        advise(d, ", or run check --fix");
    }
    fixes_add(all, d, kind, where, new);
}

void fixes_add_spaced_rows(fixes *all, const diag *d, uint32_t first_line, uint32_t last_line) {
    add(all, d, (fix){FIX_SPACED_MAP, first_line, .last_line = last_line});
}

const fix *fixes_find(const fixes *all, const cub_finding *finding) {
    if (strcmp(finding->file, all->source->path) != 0) {
        return NULL;
    }
    for (size_t i = 0; i < all->count; i++) {
        const cub_finding *f = &all->items[i].finding;
        if (f->code == finding->code && f->line == finding->line && f->column == finding->column) {
            return &all->items[i];
        }
    }
    return NULL;
}

// ---- Applying -----------------------------------------------------------------------------------

typedef struct selection {
    const fixes *all;
    const fix *only;
    size_t next;       // the first fix within a line that has not been passed yet
    const fix *spaced; // the first of those for the map and its layers, which stand together
} selection;

// A pair of fences is one finding, so both go at once.
static bool is_selected(const selection *s, const fix *f) {
    return !s->only ||
           (s->only->kind == FIX_DELETE_FENCE ? f->kind == FIX_DELETE_FENCE : f == s->only);
}

static bool selects_kind(const selection *s, fix_kind kind) {
    return !s->only || s->only->kind == kind;
}

// The next selected fix within this line, or NULL.
static const fix *peek(selection *s, uint32_t number) {
    for (; s->next < s->all->count; s->next++) {
        const fix *f = &s->all->items[s->next];
        if ((f->kind == FIX_REPLACE || f->kind == FIX_DELETE_FENCE) && is_selected(s, f) &&
            f->line >= number) {
            return f->line == number ? f : NULL;
        }
    }
    return NULL;
}

// Each pair of columns holds one cell, and a space before or after it.
static void add_without_spacing(text *out, span row) {
    while (row.length > 0) {
        const span character = span_trim(span_take(&row, 2));
        text_add(out, character.length > 0 ? character : span_of(" "));
    }
}

static bool is_spaced_row(const selection *s, uint32_t number) {
    const fix *end = s->all->items + s->all->count;
    for (const fix *f = s->spaced; f && f < end && f->kind == FIX_SPACED_MAP; f++) {
        if (number >= f->line && number <= f->last_line) {
            return true;
        }
    }
    return false;
}

// False if the line is deleted.
static bool add_line(text *out, selection *s, span original, line as_read) {
    const uint32_t number = as_read.number;
    const fix *f = peek(s, number);
    if (f && f->kind == FIX_DELETE_FENCE) {
        return false;
    }
    if (s->spaced && is_spaced_row(s, number)) {
        add_without_spacing(out, as_read.text);
        return true;
    }
    span rest = f || selects_kind(s, FIX_PASTED_TEXT) ? as_read.text : original;
    for (; f; s->next++, f = peek(s, number)) {
        text_add(out, span_between(rest.start, f->old.start));
        text_add(out, f->new);
        rest = span_between(span_end(f->old), span_end(rest));
    }
    text_add(out, rest);
    return true;
}

void fixes_apply(const fixes *all, const fix *only, span original, span as_read, text *out) {
    selection s = {.all = all, .only = only};
    for (size_t i = 0; i < all->count && !s.spaced && selects_kind(&s, FIX_SPACED_MAP); i++) {
        s.spaced = all->items[i].kind == FIX_SPACED_MAP ? &all->items[i] : NULL;
    }
    const span bom = encoding_take_bom(&original);
    text_add(out, selects_kind(&s, FIX_BOM) ? span_of("") : bom);

    lines originals = lines_of(only ? original : as_read);
    lines parsed = lines_of(as_read);
    for (line each; lines_next(&originals, &each);) {
        line read = {span_of(""), each.number};
        lines_next(&parsed, &read);
        const span end = span_between(span_end(each.text), originals.rest.start);
        if (add_line(out, &s, each.text, read) && end.length > 0) {
            text_add(out, selects_kind(&s, FIX_LINE_ENDS) ? span_of("\n") : end);
        }
    }
}

// ---- Describing ---------------------------------------------------------------------------------

static void describe(const fix *f, text *out) {
    switch (f->kind) {
    case FIX_BOM:
        text_add(out, span_of("removed the byte order mark"));
        break;
    case FIX_LINE_ENDS:
        text_add(out, span_of("converted the line ends to LF"));
        break;
    case FIX_PASTED_TEXT:
        text_add_format(out, "line %u: it had ", f->line);
        text_add(out, f->new);
        break;
    case FIX_REPLACE:
    case FIX_DELETE_FENCE:
        text_add_format(out, "line %u: %s '", f->line,
                        f->kind == FIX_REPLACE ? "changed" : "deleted");
        text_add_printable(out, f->old);
        text_add(out, span_of(f->kind == FIX_REPLACE ? "' to '" : ""));
        text_add_printable(out, f->new);
        text_add(out, span_of("'"));
        break;
    case FIX_SPACED_MAP:
        text_add_format(out, "lines %u to %u: closed up the spaced map", f->line, f->last_line);
        break;
    }
}

void fixes_describe(const fixes *all, text *out) {
    for (size_t i = 0; i < all->count; i++) {
        describe(&all->items[i], out);
        text_add(out, span_of("\n"));
    }
}

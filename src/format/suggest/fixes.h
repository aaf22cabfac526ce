// Fixes: changes to a file's text, for the faults that have only one possible meaning.
#pragma once

#include "base/string_builder.h"
#include "diag/diag.h"

typedef enum fix_kind {
    FIX_BOM,
    FIX_LINE_ENDS,
    FIX_PASTED_TEXT, // the reader has already made this change; `new` describes the fault
    FIX_REPLACE,     // `old`, which is within a line, becomes `new`
    FIX_DELETE_FENCE,
    FIX_SPACED_MAP, // from `line` to `last_line`
} fix_kind;

typedef struct fix {
    fix_kind kind;
    uint32_t line, last_line;
    span old, new;
    cub_finding finding; // only its code, line and column; zeros if the report did not keep it
} fix;

typedef struct fixes {
    arena *storage;
    const source *source; // the file itself; a legend that it uses may serve other scenes too
    fix *items;           // those within lines are in file order
    size_t count, capacity;
} fixes;

// Adds a fix for the latest finding, unless `where` is in another file. `new` must last as long as
// the fixes do.
void fixes_add(fixes *all, const diag *d, fix_kind kind, place where, span new);

// The same, and mentions --fix in that finding's help.
void fixes_offer(fixes *all, diag *d, fix_kind kind, place where, span new);

// The same as fixes_add, for the lines of a spaced map.
void fixes_add_spaced_rows(fixes *all, const diag *d, uint32_t first_line, uint32_t last_line);

// NULL if the finding has no fix.
const fix *fixes_find(const fixes *all, const cub_finding *finding);

// Writes the file with one fix applied, or with all if `only` is NULL. `original` is the file's
// bytes, and `as_read` is the text that was parsed, which has the same lines.
void fixes_apply(const fixes *all, const fix *only, span original, span as_read, text *out);

// Writes a line about each fix.
void fixes_describe(const fixes *all, text *out);

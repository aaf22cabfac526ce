// The faults in a scene that have only one possible meaning, and the text that mends them.
#pragma once

#include "base/text.h"
#include "diag/diag.h"

typedef struct edit {
    uint32_t line;
    span old, new;
    bool deletes_line;
} edit;

typedef struct edits {
    bool has_bom, has_crlf;
    text done;   // a line about each change that the source's text has already had
    edit *items; // in file order
    size_t count, capacity;
    uint32_t spaced_from; // the first line of a spaced map, or 0
    uint32_t spaced_to;
} edits;

// Records an edit, and mentions --fix in the latest finding's help. A legend is left alone, since
// other scenes may use it. `replacement` must last as long as the edits do.
void edits_offer(edits *all, arena *storage, diag *d, place where, span replacement);

// The same, for deleting the whole line of `where`.
void edits_offer_deletion(edits *all, arena *storage, diag *d, place where);

// The same, for a fault that the caller itself takes out of the source's text.
void edits_offer_done(edits *all, arena *storage, diag *d, place where, const char *fault);

// Writes the mended text, and a line about each change.
void edits_apply(const edits *all, span original, text *result, text *changes);

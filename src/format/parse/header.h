// Reads the elements, and keeps track of which have been given.
#pragma once

#include "base/limits.h"
#include "format/parse/claims.h"
#include "format/parse/map_start.h"
#include "format/parse/markdown_fence.h"

typedef struct header {
    place given_at[ELEMENT_COUNT]; // `source` is NULL until it is given
    bool attempted[ELEMENT_COUNT]; // a faulty line, already reported, was meant to give it
    claims claims;
    bool has_comment;
    uint32_t
        mistyped_first_row; // an unknown line, already reported, that was meant as a row of the map
    struct {
        const source *source;
        uint32_t last_line;
    } misplaced_layer; // the latest, whose rows are skipped
    fences fences;
    map_start ahead;
    place unknown[LIMIT_FINDINGS]; // the first word of each line that is still to be reported
    size_t unknown_count;
    // If it is set, it is called after an element's value has turned out to be faulty.
    void (*repair)(loader *l, element_id id, place value);
} header;

// The steps of header_read, for a caller that tells the lines apart by itself. `each` is a known
// element or a comment.
void header_read_given_legends(loader *l, header *h);
void header_read_element(loader *l, header *h, line each);

// Reads the caller's legends and then lines until the map starts, and leaves the cursor before its
// first row.
void header_read(loader *l, header *h, lines *cursor);

// Reports and reads an element that stands in or after the map. False if the line is a row.
bool header_read_late_element(loader *l, header *h, line each);

// Reads the legends' elements that nothing has replaced, and reports the unknown lines. Call it
// after the file's last line.
void header_finish(loader *l, header *h);

void header_check_complete(loader *l, const header *h, place where);

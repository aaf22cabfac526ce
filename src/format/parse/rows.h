// The map as text: which lines are its rows, and where each cell stands in them.
#pragma once

#include "format/parse/header.h"

typedef struct row {
    line line;
    bool is_plain; // it has only walls, floor and void
    bool is_text;  // it holds words, not cells
} row;

typedef struct rows {
    const source *source;
    row *items;
    size_t count, capacity;
    size_t width;       // in cells
    bool has_byte[256]; // in the rows that are neither plain nor text
    // Cell x is character `first_column + x * column_step` of its row.
    uint32_t first_column, column_step;
    uint32_t tab_width; // the columns between tab stops, or 0 if a tab is one column
    // Where the latest cell was found. Findings come in file order, so few characters are skipped.
    struct {
        size_t row, column;
        span rest;
    } last_lookup;
} rows;

// Reads up to the first layer, or the end of the file. False if the map is past a limit.
bool rows_gather(loader *l, header *h, lines *cursor, rows *all);

// The steps of rows_gather, for a caller that knows which lines are rows. False past a limit.
bool rows_add_cells(loader *l, rows *all, line each);
void rows_detect_spacing(rows *all);
bool rows_measure(diag *d, rows *all);

// False, with a finding, if the map has more of something than its limit.
bool rows_check_count(diag *d, const rows *all, const char *what, size_t count, size_t most);

// The first character that is not blank, or the end of the file if there is no map.
place rows_start(const rows *all);

place rows_place(rows *all, int32_t x, int32_t y);

// The number of each row's line. NULL if memory runs out.
const uint32_t *rows_line_numbers(const rows *all, arena *storage);

// The strings that MiniLibX finds in an XPM file. It maps the file into memory, treats that as one
// C string, overwrites the comments with spaces, and then pairs up the quotes that remain.
#pragma once

#include "image/decoder.h"
#include "image/xpm_text.h"

typedef struct minilibx_text {
    char *copy;   // of the file, with its comments blanked
    span visible; // the copy, up to its first NUL
    span rest;
} minilibx_text;

// Release the text even if this fails.
bool minilibx_text_create(minilibx_text *t, span bytes, arena *scratch);

// Empty if it finds no more.
span minilibx_text_take_string(minilibx_text *t);

// Reports why MiniLibX found another string than the latest token of `ours`. Returns false.
bool minilibx_text_report_mismatch(const minilibx_text *t, const xpm_text *ours, decoder *d);

// Reports, and returns false, if MiniLibX would read past the memory that holds the file.
bool minilibx_text_check_end(const minilibx_text *t, const xpm_text *ours, decoder *d);

void minilibx_text_release(const minilibx_text *t, arena *scratch);

// The strings that MiniLibX finds in an XPM file. It maps the file into memory, treats that as one
// C string, overwrites the comments with spaces, and then pairs up the quotes that remain.
#pragma once

#include "image/decoder.h"
#include "image/xpm_lexer.h"

typedef struct minilibx_lexer {
    char *copy;   // of the file, with its comments blanked
    span visible; // the copy, up to its first NUL
    span rest;
} minilibx_lexer;

// Release the text even if this fails.
bool minilibx_lexer_create(minilibx_lexer *t, span bytes, arena *scratch);

// Empty if it finds no more.
span minilibx_lexer_take_string(minilibx_lexer *t);

// Reports why MiniLibX found another string than the latest token of `ours`. Returns false.
bool minilibx_lexer_report_mismatch(const minilibx_lexer *t, const xpm_lexer *ours, decoder *d);

// Reports, and returns false, if MiniLibX would read past the memory that holds the file.
bool minilibx_lexer_check_end(const minilibx_lexer *t, const xpm_lexer *ours, decoder *d);

void minilibx_lexer_release(const minilibx_lexer *t, arena *scratch);

// Splits an XPM file into tokens. XPM is C source: an array of strings that holds a header, a
// colour table and rows of pixels. Only the strings matter. `/*`, `//` and `\` all occur as pixel
// keys in real files, so there are no comments or escapes inside a string.
#pragma once

#include "base/span.h"

typedef struct xpm_lexer {
    span bytes, rest;
    span token; // the latest one taken, without its quotes or slashes
} xpm_lexer;

typedef enum xpm_token { XPM_END, XPM_STRING, XPM_LINE_COMMENT } xpm_token;

static inline xpm_lexer xpm_lexer_of(span bytes) {
    return (xpm_lexer){bytes, bytes, {bytes.start, 0}};
}

// At the end of the file, `token` stays as it was.
xpm_token xpm_take_token(xpm_lexer *t);
bool xpm_take_string(xpm_lexer *t);

// A string that lacks its closing quote runs to the end of the file.
static inline bool xpm_string_is_closed(const xpm_lexer *t) {
    return span_end(t->token) < span_end(t->bytes);
}

// The line on which `at` stands, from 1. It counts from the start, so it is for messages only.
uint32_t xpm_line_at(const xpm_lexer *t, const char *at);

static inline uint32_t xpm_line(const xpm_lexer *t) {
    return xpm_line_at(t, t->token.start);
}

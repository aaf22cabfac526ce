// A string builder in an arena. If memory runs out it stops growing, and sets the arena's `failed`.
#pragma once

#include <stdarg.h>

#include "base/arena.h"
#include "base/macros.h"
#include "base/span.h"

typedef struct text {
    arena *storage;
    char *bytes; // NULL until something is added, and then NUL-terminated
    size_t length, capacity;
} text;

void text_add(text *t, span s);
void text_add_repeated(text *t, char c, size_t count);
PRINTF_LIKE(2) void text_add_format(text *t, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_add_formatv(text *t, const char *format,
                                                            va_list arguments);

// Adds untrusted bytes, escaped for a terminal: whatever is not printable becomes \xNN.
void text_add_printable(text *t, span s);

// Shortens the text to its first `length` bytes.
void text_cut(text *t, size_t length);

const char *text_string(const text *t);
span text_span(const text *t);
void text_release(text *t);

// A copy that ends in NUL and lasts as long as the arena. Empty if memory runs out.
const char *text_copy(arena *storage, span s);

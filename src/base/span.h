// A span is a view of bytes that it does not own. The `take` functions remove and return a prefix.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct span {
    const char *start;
    size_t length;
} span;

// The arguments for printf's "%.*s", cut short so that a huge line cannot flood a message.
#define SPAN_ARGS(s) span_shown_length(s), (s).start
int span_shown_length(span s);

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Unlike tolower, it does not depend on the locale.
static inline char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline const char *span_end(span s) {
    return s.start + s.length;
}

static inline span span_between(const char *start, const char *end) {
    return (span){start, (size_t)(end - start)};
}

span span_of(const char *string);
span span_trim(span s);

// The first `c` in `s`, or the empty span at its end.
span span_find(span s, char c);
bool span_has_any(span s, const char *characters);

bool span_equals(span s, const char *string);
bool span_equals_any_case(span s, const char *string);
bool span_starts_with(span s, const char *prefix);
bool span_ends_with(span s, const char *suffix);
bool span_ends_with_any_case(span s, const char *suffix);

// Takes `count` bytes, or all that are left.
span span_take(span *s, size_t count);
span span_take_blanks(span *s);
span span_take_digits(span *s);
// Takes `c` if it comes next.
bool span_take_char(span *s, char c);
// Skips blanks, then takes everything up to the next one.
span span_take_word(span *s);
// Takes everything before the first `separator`, and drops the separator.
span span_take_field(span *s, char separator);

// Reads decimal digits and nothing else. Too large a number becomes UINT32_MAX, and never wraps.
bool span_to_u32(span s, uint32_t *value);
// The same for up to eight hexadecimal digits.
bool span_hex_to_u32(span s, uint32_t *value);

#include "base/span.h"

#include <string.h>

#include "base/macros.h"

int span_shown_length(span s) {
    return (int)MIN(s.length, 200);
}

span span_of(const char *string) {
    return (span){string, strlen(string)};
}

span span_trim(span s) {
    span_take_blanks(&s);
    while (s.length > 0 && is_blank(s.start[s.length - 1])) {
        s.length--;
    }
    return s;
}

span span_find(span s, char c) {
    const char *found = memchr(s.start, c, s.length);
    return found ? (span){found, 1} : (span){span_end(s), 0};
}

bool span_has_any(span s, const char *characters) {
    while (*characters && span_find(s, *characters).length == 0) {
        characters++;
    }
    return *characters != '\0';
}

bool span_equals(span s, const char *string) {
    return s.length == strlen(string) && memcmp(s.start, string, s.length) == 0;
}

bool span_equals_any_case(span s, const char *string) {
    size_t i = 0;
    while (i < s.length && string[i] && to_lower(s.start[i]) == to_lower(string[i])) {
        i++;
    }
    return i == s.length && !string[i];
}

bool span_starts_with(span s, const char *prefix) {
    return span_equals(span_take(&s, strlen(prefix)), prefix);
}

static span tail(span s, size_t count) {
    return span_between(span_end(s) - MIN(count, s.length), span_end(s));
}

bool span_ends_with(span s, const char *suffix) {
    return span_equals(tail(s, strlen(suffix)), suffix);
}

bool span_ends_with_any_case(span s, const char *suffix) {
    return span_equals_any_case(tail(s, strlen(suffix)), suffix);
}

span span_take(span *s, size_t count) {
    const span taken = {s->start, MIN(count, s->length)};
    *s = span_between(span_end(taken), span_end(*s));
    return taken;
}

static span take_while(span *s, bool (*test)(char), bool wanted) {
    size_t count = 0;
    while (count < s->length && test(s->start[count]) == wanted) {
        count++;
    }
    return span_take(s, count);
}

span span_take_blanks(span *s) {
    return take_while(s, is_blank, true);
}

span span_take_digits(span *s) {
    return take_while(s, is_digit, true);
}

bool span_take_char(span *s, char c) {
    return s->length > 0 && s->start[0] == c && span_take(s, 1).length == 1;
}

span span_take_word(span *s) {
    span_take_blanks(s);
    return take_while(s, is_blank, false);
}

span span_take_field(span *s, char separator) {
    const span field = span_take(s, (size_t)(span_find(*s, separator).start - s->start));
    span_take(s, 1);
    return field;
}

bool span_to_u32(span s, uint32_t *value) {
    uint64_t sum = 0;
    for (size_t i = 0; i < s.length; i++) {
        if (!is_digit(s.start[i])) {
            return false;
        }
        sum = sum * 10 + (uint64_t)(s.start[i] - '0');
        sum = MIN(sum, UINT32_MAX);
    }
    *value = (uint32_t)sum;
    return s.length > 0;
}

bool span_hex_to_u32(span s, uint32_t *value) {
    uint32_t sum = 0;
    for (size_t i = 0; i < s.length; i++) {
        const char c = to_lower(s.start[i]);
        if (!is_digit(c) && (c < 'a' || c > 'f')) {
            return false;
        }
        sum = sum << 4 | (uint32_t)(is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    *value = sum;
    return s.length > 0 && s.length <= 8;
}

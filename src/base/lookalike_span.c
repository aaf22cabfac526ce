#include "base/lookalike_span.h"

#include <string.h>

#include "base/lookalike.h"
#include "base/utf8.h"

bool lookalike_is_blank(span character) {
    const char plain = lookalike_of(character).plain;
    return plain == '\0' || is_blank(plain);
}

bool lookalike_is_any(span character, const char *plain) {
    return character.length > 0 && !lookalike_is_blank(character) &&
           strchr(plain, lookalike_of(character).plain);
}

static span first_character(span s) {
    return utf8_take(&s);
}

static span last_character(span s) {
    size_t length = MIN(s.length, 1);
    while (length < MIN(s.length, 4) && (s.start[s.length - length] & 0xC0) == 0x80) {
        length++;
    }
    const span last = {span_end(s) - length, length};
    return first_character(last).length == length ? last : (span){span_end(s) - 1, 1};
}

span lookalike_take_blanks(span *s) {
    const char *start = s->start;
    while (s->length > 0 && lookalike_is_blank(first_character(*s))) {
        utf8_take(s);
    }
    return span_between(start, s->start);
}

span lookalike_take_until(span *s, const char *plain) {
    const char *start = s->start;
    while (s->length > 0) {
        const char next = lookalike_of(first_character(*s)).plain;
        if (next != '\0' && strchr(plain, next)) {
            break;
        }
        utf8_take(s);
    }
    return span_between(start, s->start);
}

span lookalike_take_word(span *s) {
    const char *start = lookalike_take_blanks(s).start;
    return span_between(start, span_end(lookalike_take_until(s, " \t")));
}

span lookalike_trim(span s) {
    lookalike_take_blanks(&s);
    while (s.length > 0 && lookalike_is_blank(last_character(s))) {
        s.length -= last_character(s).length;
    }
    return s;
}

span lookalike_unquote(span s) {
    const span open = first_character(s);
    const span close = last_character(s);
    if (!lookalike_is_any(open, "\"'`") || !lookalike_is_any(close, "\"'`") ||
        open.start == close.start) {
        return s;
    }
    const span inner = span_between(span_end(open), close.start);
    return lookalike_trim(inner).length > 0 ? inner : s;
}

#include "demo/quote.h"

#include <stdio.h>

#include "base/utf8.h"
#include "demo/statement.h"

// bare = word (blank+ word)*
static span take_bare(place *rest) {
    const char *start = rest->at.start;
    while (statement_take_word(rest).at.length > 0) {
    }
    return span_between(start, rest->at.start);
}

// quoted = '"' (character | "\x" hex-digit hex-digit)* '"'
static bool read_quoted(diag *d, place *rest, text *path) {
    const place opening = place_at(*rest, span_take(&rest->at, 1));
    while (!span_take_char(&rest->at, '"')) {
        const span first = span_take(&rest->at, 1);
        if (first.length == 0) {
            diagnose(d, RULE_DEMO_INVALID, opening, "this quote is never closed");
            advise(d, "end the path with \"");
            return false;
        }
        uint32_t byte = (unsigned char)first.start[0];
        if (byte == '\\' && !(span_take_char(&rest->at, 'x') && rest->at.length >= 2 &&
                              span_hex_to_u32(span_take(&rest->at, 2), &byte))) {
            diagnose(d, RULE_DEMO_INVALID, place_at(*rest, first), "this escape is not \\xNN");
            advise(d, "write a backslash as \\x5C, and a quote as \\x22");
            return false;
        }
        text_add_repeated(path, (char)byte, 1);
    }
    return true;
}

bool quote_read(diag *d, place rest, text *path) {
    span_take_blanks(&rest.at);
    const place whole = rest;
    if (whole.at.length > (size_t)LIMIT_PATH_BYTES * sizeof "\\xNN") {
        diagnose(d, RULE_LIMIT, whole, "the limit on a path is %d bytes", LIMIT_PATH_BYTES);
        advise(d, "use a shorter path");
        return false;
    }
    if (!span_starts_with(rest.at, "\"")) {
        text_add(path, take_bare(&rest));
    } else if (!read_quoted(d, &rest, path)) {
        return false;
    }
    if (path->length == 0 || span_find(text_span(path), '\0').length > 0) {
        diagnose(d, RULE_DEMO_INVALID, whole, "the path %s",
                 path->length == 0 ? "is missing" : "holds a NUL byte");
        advise(d, "name a file, from the demo's folder");
        return false;
    }
    return statement_end(d, rest);
}

static bool needs_escape(span character) {
    return !utf8_is_printable(character) || span_equals(character, "\"") ||
           span_equals(character, "\\") || span_equals(character, "\t");
}

static bool needs_quotes(span path) {
    while (path.length > 0) {
        const span character = utf8_take(&path);
        if (needs_escape(character) || span_equals(character, " ") || span_equals(character, "#")) {
            return true;
        }
    }
    return false;
}

static bool write_escaped(span bytes, cub_sink sink) {
    bool written = true;
    for (size_t i = 0; i < bytes.length && written; i++) {
        char escape[sizeof "\\xNN"];
        snprintf(escape, sizeof escape, "\\x%02X", (unsigned char)bytes.start[i]);
        written = sink.write(sink.context, escape, sizeof escape - 1);
    }
    return written;
}

bool quote_write(span path, cub_sink sink) {
    if (!needs_quotes(path)) {
        return sink.write(sink.context, path.start, path.length);
    }
    bool written = sink.write(sink.context, "\"", 1);
    while (path.length > 0 && written) {
        const span character = utf8_take(&path);
        written = needs_escape(character)
                      ? write_escaped(character, sink)
                      : sink.write(sink.context, character.start, character.length);
    }
    return written && sink.write(sink.context, "\"", 1);
}

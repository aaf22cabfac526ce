#include "image/xpm_lexer.h"

static void skip_block_comment(span *rest) {
    do {
        span_take_field(rest, '*');
    } while (rest->length > 0 && !span_take_char(rest, '/'));
}

static span take_rest_of_line(span *rest) {
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r') {
        length++;
    }
    return span_take(rest, length);
}

// string = '"' anything but '"' '"'
xpm_token xpm_take_token(xpm_lexer *t) {
    while (t->rest.length > 0) {
        const char c = *t->rest.start++;
        t->rest.length--;
        if (c == '"') {
            t->token = span_take_field(&t->rest, '"');
            return XPM_STRING;
        }
        if (c == '/' && span_take_char(&t->rest, '*')) {
            skip_block_comment(&t->rest);
        } else if (c == '/' && span_take_char(&t->rest, '/')) {
            t->token = take_rest_of_line(&t->rest);
            return XPM_LINE_COMMENT;
        }
    }
    return XPM_END;
}

bool xpm_take_string(xpm_lexer *t) {
    xpm_token kind;
    do {
        kind = xpm_take_token(t);
    } while (kind == XPM_LINE_COMMENT);
    return kind == XPM_STRING;
}

uint32_t xpm_line_at(const xpm_lexer *t, const char *at) {
    const char line_end = span_find(t->bytes, '\n').length > 0 ? '\n' : '\r';
    uint32_t number = 1;
    for (const char *c = t->bytes.start; c < at; c++) {
        number += *c == line_end;
    }
    return number;
}

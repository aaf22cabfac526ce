#include "image/minilibx_lexer.h"

#include <string.h>

// The smallest page. Larger ones are multiples of it.
enum { PAGE_BYTES = 4096 };

// Every quote counts, even one in a comment of the other kind.
static char *find_outside_quotes(char *at, const char *opening) {
    while (at && *at && (at[0] != opening[0] || at[1] != opening[1])) {
        at = *at == '"' ? strchr(at + 1, '"') : at;
        at = at ? at + 1 : NULL;
    }
    return at && *at ? at : NULL;
}

// Of a comment that is never closed, only the first bytes are blanked.
static void blank_comments(char *at, const char *opening, const char *closing) {
    const size_t closing_length = strlen(closing);
    bool may_close = true; // saves searching to the end again for each unclosed comment
    while ((at = find_outside_quotes(at, opening))) {
        char *content = at + strlen(opening);
        // The search for a closing of two bytes does not notice a NUL in the first.
        if (closing_length == 2 && *content == '\0') {
            *content = ' ';
            may_close = true;
        }
        const char *end = may_close ? strstr(content, closing) : NULL;
        may_close = end;
        memset(at, ' ', (end ? (size_t)(end - at) : 1) + closing_length);
    }
}

bool minilibx_lexer_create(minilibx_lexer *t, span bytes, arena *scratch) {
    // A file that ends in `/*` has one byte after it blanked, so two NULs follow.
    *t = (minilibx_lexer){.copy = arena_alloc(scratch, bytes.length + 2, 1)};
    if (!t->copy) {
        return false;
    }
    memcpy(t->copy, bytes.start, bytes.length);
    memset(t->copy + bytes.length, 0, 2);
    blank_comments(t->copy, "/*", "*/");
    blank_comments(t->copy, "//", "\n");
    t->rest = t->visible = span_of(t->copy);
    return true;
}

void minilibx_lexer_release(const minilibx_lexer *t, arena *scratch) {
    arena_free(scratch, t->copy);
}

span minilibx_lexer_take_string(minilibx_lexer *t) {
    span_take_field(&t->rest, '"');
    const span string = span_take_field(&t->rest, '"');
    return span_end(string) < span_end(t->visible) ? string : t->rest;
}

// Why MiniLibX might lose its place at the `//` comment just taken, or NULL.
static const char *fault_of_comment(const xpm_lexer *text) {
    bool in_quotes = false;
    for (span rest = text->token; rest.length > 0; span_take(&rest, 1)) {
        // The comment's second slash can itself open a block.
        if (rest.start[0] == '*' && rest.start[-1] == '/') {
            return "it has '/*' in it";
        }
        in_quotes ^= rest.start[0] == '"';
    }
    if (in_quotes) {
        return "it has an unpaired quote in it";
    }
    span after = text->rest;
    while (span_take_char(&after, '\r')) {
    }
    return span_starts_with(after, "\n") ? NULL : "its line ends in CR alone";
}

// Without a NUL, only a `//` comment can make the two loaders find different strings.
bool minilibx_lexer_report_mismatch(const minilibx_lexer *t, const xpm_lexer *ours, decoder *d) {
    const span before = span_between(ours->bytes.start, span_end(ours->token));
    if (t->visible.length < before.length) {
        decoder_fail(d, xpm_line_at(ours, before.start + t->visible.length),
                     "MiniLibX refuses the file, because it stops at the NUL byte on this line");
        decoder_advise(d, "delete the byte, or replace it if it is part of a key");
        return false;
    }
    xpm_lexer text = xpm_lexer_of(before);
    for (xpm_token kind; (kind = xpm_take_token(&text)) != XPM_END;) {
        const char *fault = kind == XPM_LINE_COMMENT ? fault_of_comment(&text) : NULL;
        if (fault) {
            decoder_fail(d, xpm_line_at(ours, text.token.start),
                         "MiniLibX misreads what follows this // comment, because %s", fault);
            decoder_advise(d, "delete the comment");
            return false;
        }
    }
    decoder_fail(d, xpm_line(ours),
                 "MiniLibX refuses the file, because this row has no closing quote");
    decoder_advise(d, "end the row with '\"'");
    return false;
}

// The NUL that MiniLibX relies on is the padding of the file's last page.
bool minilibx_lexer_check_end(const minilibx_lexer *t, const xpm_lexer *ours, decoder *d) {
    const size_t mapped = (ours->bytes.length + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
    if (t->visible.length < mapped) {
        return true;
    }
    decoder_fail(d, xpm_line_at(ours, span_end(ours->bytes) - 1),
                 "MiniLibX reads past the end of the file and may crash, because its %zu bytes "
                 "fill whole memory pages",
                 ours->bytes.length);
    decoder_advise(d, "add two empty lines at the end");
    return false;
}

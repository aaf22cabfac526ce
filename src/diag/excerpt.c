#include "diag/excerpt.h"

#include "base/lookalike.h"
#include "base/utf8.h"

// Characters shown before the caret, and in all.
enum { MAX_BEFORE = 60, MAX_SHOWN = 90 };

void excerpt_margin(text *out, uint32_t number, uint32_t largest) {
    int width = 4;
    for (; largest > 9999; largest /= 10) {
        width++;
    }
    // With a precision of zero, the number 0 prints as nothing.
    text_add_format(out, "%*.0u | ", width, number);
}

// East Asian scripts and emoji take two columns of a terminal, and combining accents and
// invisible characters none.
static size_t columns_of(span character) {
    const int32_t code = utf8_code(character);
    if ((code >= 0x300 && code <= 0x36F) || lookalike_of(character).plain == '\0') {
        return 0;
    }
    const bool wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60) ||
                      (code >= 0x1F300 && code <= 0x3FFFD);
    return wide ? 2 : 1;
}

size_t excerpt_character(text *out, span character) {
    const span shown = span_equals(character, "\t") ? span_of("→") : character;
    const size_t before = out->length;
    text_add_printable(out, shown);
    return utf8_is_printable(shown) ? columns_of(shown) : out->length - before;
}

void excerpt_caret(entry *e, uint32_t largest, size_t indent, size_t width) {
    excerpt_margin(&e->caret, 0, largest);
    text_add_repeated(&e->caret, ' ', indent);
    text_add_repeated(&e->caret, '^', MAX(width, 1));
}

void excerpt_draw(entry *e, line whole, span at) {
    span rest = whole.text;
    size_t indent = 0;
    size_t width = 0;
    excerpt_margin(&e->above, whole.number, whole.number);
    if (e->finding.column > MAX_BEFORE + 1) {
        for (size_t skip = e->finding.column - MAX_BEFORE; skip > 0; skip--) {
            utf8_take(&rest);
        }
        indent = excerpt_character(&e->above, span_of("…"));
    }
    for (size_t shown = 0; shown < MAX_SHOWN && rest.length > 0; shown++) {
        const span character = utf8_take(&rest);
        const size_t columns = excerpt_character(&e->above, character);
        if (character.start < at.start) {
            indent += columns;
        } else if (character.start < span_end(at)) {
            width += columns;
        }
    }
    text_add(&e->above, span_of(rest.length > 0 ? "…\n" : "\n"));
    excerpt_caret(e, whole.number, indent, width);
}

#include "image/xpm_header.h"

#include "image/xpm_color.h"
#include "image/xpm_palette.h"

// Generous: keys of four characters can already name every 24-bit colour.
enum { MAX_KEY_TRIED = 8 };

// header = width height colours key-length, then fields that do not concern us
bool xpm_header_parse(span string, xpm_header *h) {
    uint32_t *const values[] = {&h->width, &h->height, &h->color_count, &h->key_length};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (!span_to_u32(span_take_word(&string), values[i]) || *values[i] == 0) {
            return false;
        }
    }
    return true;
}

// The strings after the header, as they read with keys of one length.
typedef struct body {
    xpm_header header; // width and height are 0 unless the rows make a rectangle
    span first_row;
} body;

static bool is_color_line(span string, uint32_t key_length) {
    texel color;
    span_take(&string, key_length);
    return xpm_color_parse(xpm_color_choose(string), &color);
}

// Extensions may follow the rows, and so may a stray quote.
static bool take_row(xpm_lexer *text) {
    return xpm_take_string(text) && xpm_string_is_closed(text) &&
           !span_starts_with(text->token, "XPMEXT") && !span_equals(text->token, "XPMENDEXT");
}

static body measure_body(xpm_lexer text, uint32_t key_length) {
    body b = {.header.key_length = key_length};
    for (xpm_lexer next = text; xpm_take_string(&next) && is_color_line(next.token, key_length);) {
        text = next;
        b.header.color_count++;
    }
    uint32_t height = 0;
    for (; take_row(&text); height++) {
        if (height == 0) {
            b.first_row = text.token;
        }
        if (text.token.length != b.first_row.length || text.token.length % key_length != 0) {
            return b;
        }
    }
    b.header.width = (uint32_t)(b.first_row.length / key_length);
    b.header.height = height;
    return b;
}

static bool first_row_has_colors(decoder *d, xpm_lexer text, const body *b) {
    const xpm_header h = b->header;
    xpm_palette keys;
    bool found = xpm_palette_create(&keys, d->scratch, h.key_length, h.color_count) ||
                 decoder_out_of_memory(d);
    for (uint32_t i = 0; found && i < h.color_count; i++) {
        xpm_take_string(&text);
        xpm_palette_set(&keys, text.token.start, 0);
    }
    for (size_t at = 0; found && at < b->first_row.length; at += h.key_length) {
        found = xpm_palette_get(&keys, b->first_row.start + at) != XPM_NO_COLOR;
    }
    xpm_palette_release(&keys, d->scratch);
    return found;
}

static bool is_transposed(xpm_header a, xpm_header b) {
    return a.width != b.width && a.width == b.height && a.height == b.width;
}

// Counts the wrong fields. A side counts double, since authors know the size of their image.
static int distance(xpm_header written, xpm_header actual) {
    const int sides = (written.width != actual.width) + (written.height != actual.height);
    return 2 * (is_transposed(written, actual) ? 1 : sides) +
           (written.color_count != actual.color_count) + (written.key_length != actual.key_length);
}

// A key may end in spaces, so the colour lines alone do not settle its length.
static bool is_plausible(decoder *d, xpm_lexer text, xpm_header written, const body *b) {
    const xpm_header h = b->header;
    if (h.width == 0 || h.color_count == 0) {
        return false;
    }
    if (h.key_length == written.key_length) {
        return (h.width == written.width && h.height == written.height) ||
               first_row_has_colors(d, text, b);
    }
    return (h.width == written.width || is_transposed(written, h)) &&
           first_row_has_colors(d, text, b);
}

// The header that fits the body and is nearest to the written one. Failing that, the written one,
// with any surplus colour lines counted in.
static xpm_header infer_header(decoder *d, xpm_lexer text, xpm_header written) {
    const body as_written = measure_body(text, written.key_length);
    xpm_header best = written;
    best.color_count = MAX(written.color_count, as_written.header.color_count);
    bool fits = is_plausible(d, text, written, &as_written);
    if (fits) {
        best = as_written.header;
    }
    for (uint32_t key_length = 1; key_length <= MAX_KEY_TRIED; key_length++) {
        const body b = measure_body(text, key_length);
        if ((!fits || distance(written, b.header) < distance(written, best)) &&
            is_plausible(d, text, written, &b)) {
            best = b.header;
            fits = true;
        }
    }
    return best;
}

static uint32_t line_after(xpm_lexer text, uint32_t skipped_strings) {
    for (uint32_t i = 0; i <= skipped_strings; i++) {
        xpm_take_string(&text);
    }
    return xpm_line(&text);
}

void xpm_header_diagnose(decoder *d, xpm_lexer text, xpm_header written) {
    const xpm_header actual = infer_header(d, text, written);
    const uint32_t promised = written.color_count;
    if (d->outcome.result == DECODE_NO_MEMORY) {
        return;
    }
    if (actual.key_length != written.key_length) {
        decoder_fail(d, xpm_line(&text),
                     "the header says that a pixel takes %u character%s, but it takes %u",
                     WITH_PLURAL(written.key_length), actual.key_length);
    } else if (actual.color_count > promised) {
        decoder_fail(d, line_after(text, promised),
                     "the header promises %u colour%s, but this line defines colour %u",
                     WITH_PLURAL(promised), promised + 1);
    } else if (actual.color_count < promised) {
        decoder_fail(d, line_after(text, actual.color_count),
                     "the header promises %u colours, but the pixels start here, after %u",
                     promised, actual.color_count);
        decoder_advise(d, "add what is missing, or ");
    } else if (is_transposed(written, actual)) {
        decoder_fail(d, xpm_line(&text),
                     "the header has the width and the height swapped: the image is %u wide and "
                     "%u high",
                     actual.width, actual.height);
    } else if (actual.width < written.width) {
        decoder_fail(d, xpm_line(&text),
                     "the header promises %u pixels a row, but every row has %u", written.width,
                     actual.width);
    } else {
        return;
    }
    decoder_advise(d, "change the header, on line %u, to \"%u %u %u %u\"", xpm_line(&text),
                   actual.width, actual.height, actual.color_count, actual.key_length);
}

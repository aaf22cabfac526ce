// The file is read twice, in step: as our decoder sees it, and as MiniLibX does once it has blanked
// what it takes for comments. Pixels are looked at only if some key has two different colours.
#include "image/minilibx.h"

#include <string.h>

#include "image/minilibx_color.h"
#include "image/minilibx_lexer.h"
#include "image/xpm_color.h"
#include "image/xpm_header.h"
#include "image/xpm_palette.h"

enum {
    MAX_INDEX_KEY = 2,  // a key this short is an index into its table, made of signed chars
    COMPARED_BYTES = 4, // a longer key is shifted into an int, which keeps only its end
};

typedef struct comparison {
    decoder *decoder;
    xpm_lexer text;
    minilibx_lexer their_text;
    span their_string;
    bool strings_differ;   // in any pair so far; it need not change a pixel
    xpm_lexer at_mismatch; // the first such pair
    xpm_header header;
    xpm_lexer at_header;
    xpm_palette ours, theirs;
    uint32_t ignored_bytes; // at the start of each key, by MiniLibX
    bool palettes_may_differ;
} comparison;

// A line of the colour table, as each loader reads it.
typedef struct color_line {
    span key;
    texel ours;
    minilibx_color theirs;
} color_line;

static color_line parse_color_line(span ours, span theirs, uint32_t key_length) {
    color_line c = {.key = span_take(&ours, key_length)};
    xpm_color_parse(xpm_color_choose(ours), &c.ours);
    span_take(&theirs, key_length);
    c.theirs = minilibx_color_parse(theirs);
    return c;
}

static bool advise_plain_color(decoder *d, const color_line *c) {
    const short_quote key = decoder_quote(c->key);
    if (c->ours == TEXEL_TRANSPARENT) {
        decoder_advise(d, "write \"%s c None\"", key.text);
    } else {
        decoder_advise(d, "write \"%s c #%06X\"", key.text, c->ours);
    }
    return false;
}

static void take_strings(comparison *c) {
    xpm_take_string(&c->text);
    const span ours = c->text.token;
    const span theirs = c->their_string = minilibx_lexer_take_string(&c->their_text);
    if (!c->strings_differ &&
        (ours.length != theirs.length || memcmp(ours.start, theirs.start, ours.length) != 0)) {
        c->strings_differ = true;
        c->at_mismatch = c->text;
    }
}

// If the two loaders have found different strings, any later fault is blamed on that.
static bool report_mismatch(const comparison *c) {
    return minilibx_lexer_report_mismatch(&c->their_text, &c->at_mismatch, c->decoder);
}

static bool read_header(comparison *c) {
    take_strings(c);
    c->at_header = c->text;
    xpm_header theirs;
    return (xpm_header_parse(c->text.token, &c->header) &&
            xpm_header_parse(c->their_string, &theirs) &&
            memcmp(&theirs, &c->header, sizeof theirs) == 0) ||
           report_mismatch(c);
}

static bool create_palettes(comparison *c) {
    const xpm_header h = c->header;
    arena *scratch = c->decoder->scratch;
    c->ignored_bytes = h.key_length - MIN(h.key_length, COMPARED_BYTES);
    return (xpm_palette_create(&c->ours, scratch, h.key_length, h.color_count) &&
            xpm_palette_create(&c->theirs, scratch, h.key_length - c->ignored_bytes,
                               h.color_count)) ||
           decoder_out_of_memory(c->decoder);
}

static bool is_negative_index(const comparison *c, const char *key) {
    return c->header.key_length <= MAX_INDEX_KEY && (uint8_t)key[0] > 127;
}

// These two faults count even if no pixel has the colour.
static bool report_color_line(const comparison *c, const color_line *line) {
    decoder *d = c->decoder;
    if (line->theirs.words.length == 0) {
        decoder_fail(d, xpm_line(&c->text),
                     "MiniLibX refuses the file, because this line has no colour after a 'c'");
        return advise_plain_color(d, line);
    }
    decoder_fail(d, xpm_line(&c->text),
                 "MiniLibX writes outside its colour table, because the key '%s' is not ASCII",
                 decoder_quote(line->key).text);
    decoder_advise(d, "use a key of ASCII characters, here and in the rows");
    return false;
}

// Of two lines for one key we take the last. So does MiniLibX for an index, but it searches for a
// longer key from the top.
static bool read_colors(comparison *c) {
    for (uint32_t i = 0; i < c->header.color_count; i++) {
        take_strings(c);
        const color_line line =
            parse_color_line(c->text.token, c->their_string, c->header.key_length);
        if (line.theirs.words.length == 0 || is_negative_index(c, c->their_string.start)) {
            return c->strings_differ ? report_mismatch(c) : report_color_line(c, &line);
        }
        const char *their_key = c->their_string.start + c->ignored_bytes;
        if (line.key.length <= MAX_INDEX_KEY ||
            xpm_palette_get(&c->theirs, their_key) == XPM_NO_COLOR) {
            xpm_palette_set(&c->theirs, their_key, line.theirs.value);
        }
        xpm_palette_set(&c->ours, line.key.start, line.ours);
        c->palettes_may_differ |= xpm_palette_get(&c->theirs, their_key) != line.ours;
    }
    return true;
}

static bool report_misread_color(const comparison *c, const color_line *line) {
    decoder *d = c->decoder;
    const uint32_t number = xpm_line_at(&c->text, line->key.start);
    const short_quote words = decoder_quote(line->theirs.words);
    if (line->theirs.is_known) {
        decoder_fail(d, number, "MiniLibX reads the colour '%s' as 0x%08X, and not as 0x%08X",
                     words.text, line->theirs.value, line->ours);
    } else if (line->theirs.has_two_words) {
        decoder_fail(d, number,
                     "MiniLibX takes both words after 'c' for a name, knows no colour '%s', and "
                     "makes it opaque black",
                     words.text);
    } else {
        decoder_fail(d, number, "MiniLibX knows no colour '%s', and makes it opaque black",
                     words.text);
    }
    advise_plain_color(d, line);
    if (line->theirs.words.start[0] == '#' && line->ours != TEXEL_TRANSPARENT) {
        decoder_advise(d, ", and give every other colour six digits too");
    }
    return false;
}

static bool report_shadowed_key(const comparison *c, span key, span earlier) {
    decoder *d = c->decoder;
    const uint32_t number = xpm_line_at(&c->text, key.start);
    const uint32_t earlier_number = xpm_line_at(&c->text, earlier.start);
    if (memcmp(key.start, earlier.start, key.length) == 0) {
        decoder_fail(d, number, "MiniLibX takes the colour of '%s' from line %u, and not from here",
                     decoder_quote(key).text, earlier_number);
        decoder_advise(d, "delete one of the two lines, and lower the header's count of colours");
    } else {
        decoder_fail(d, number,
                     "MiniLibX compares only the last %d characters of a key, so it takes '%s' for "
                     "the key on line %u",
                     COMPARED_BYTES, decoder_quote(key).text, earlier_number);
        decoder_advise(d, "use keys of %d characters or fewer", COMPARED_BYTES);
    }
    return false;
}

// Finds the line from which each loader has the colour of `key`.
static bool report_pixel(const comparison *c, const char *key) {
    const uint32_t length = c->header.key_length;
    const uint32_t ignored = c->ignored_bytes;
    xpm_lexer text = c->at_header;
    span ours = text.token;
    span first = {key, length}; // every colour line comes before this pixel
    for (uint32_t i = 0; i < c->header.color_count; i++) {
        xpm_take_string(&text);
        const span string = text.token;
        if (memcmp(string.start, key, length) == 0) {
            ours = string;
        }
        if (string.start < first.start &&
            memcmp(string.start + ignored, key + ignored, length - ignored) == 0) {
            first = (span){string.start, length};
        }
    }
    const color_line line = parse_color_line(ours, ours, length);
    return line.theirs.value != line.ours ? report_misread_color(c, &line)
                                          : report_shadowed_key(c, line.key, first);
}

// XPM_NO_COLOR if MiniLibX reads memory that it never set.
static texel their_pixel(const comparison *c, const char *key) {
    const texel color = xpm_palette_get(&c->theirs, key + c->ignored_bytes);
    return color == XPM_NO_COLOR && c->header.key_length > MAX_INDEX_KEY ? 0 : color;
}

static bool read_rows(comparison *c) {
    const xpm_header h = c->header;
    const size_t row_length = (size_t)h.width * h.key_length;
    for (uint32_t y = 0; y < h.height; y++) {
        take_strings(c);
        if (c->their_string.length < row_length) {
            return report_mismatch(c);
        }
        const bool may_differ = c->palettes_may_differ || c->strings_differ;
        for (size_t at = 0; may_differ && at < row_length; at += h.key_length) {
            const char *key = c->text.token.start + at;
            if (xpm_palette_get(&c->ours, key) != their_pixel(c, c->their_string.start + at)) {
                return c->strings_differ ? report_mismatch(c) : report_pixel(c, key);
            }
        }
    }
    return true;
}

bool minilibx_agrees(decoder *d, span bytes) {
    comparison c = {.decoder = d, .text = xpm_lexer_of(bytes)};
    const bool agrees =
        (minilibx_lexer_create(&c.their_text, bytes, d->scratch) || decoder_out_of_memory(d)) &&
        read_header(&c) && create_palettes(&c) && read_colors(&c) && read_rows(&c) &&
        minilibx_lexer_check_end(&c.their_text, &c.text, d);
    xpm_palette_release(&c.ours, d->scratch);
    xpm_palette_release(&c.theirs, d->scratch);
    minilibx_lexer_release(&c.their_text, d->scratch);
    return agrees;
}

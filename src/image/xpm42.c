// Decodes XPM42, the format of the MLX42 graphics library: plain lines, with no C around them.
#include "base/lines.h"
#include "image/decoder.h"
#include "image/xpm_palette.h"

typedef struct xpm42 {
    decoder *decoder;
    lines text;
    span line; // the latest
    uint32_t width, height, color_count, key_length;
    bool is_monochrome;
    xpm_palette palette;
} xpm42;

#define FAIL(x, ...) decoder_fail((x)->decoder, (x)->text.taken, __VA_ARGS__)

static bool take_line(xpm42 *x) {
    line next;
    if (!lines_next(&x->text, &next)) {
        return false;
    }
    x->line = next.text;
    return true;
}

// MLX42 reads it with scanf's "%i", so 0x40 is hexadecimal and 0100 is octal.
static bool take_number(span *s, uint32_t *value) {
    span_take_blanks(s);
    span_take_char(s, '+');
    if (span_starts_with(*s, "0x") || span_starts_with(*s, "0X")) {
        span_take(s, 2);
        return span_hex_to_u32(span_take_word(s), value) && *value > 0;
    }
    const span digits = span_take_digits(s);
    const uint32_t base = span_starts_with(digits, "0") ? 8 : 10;
    uint64_t sum = 0;
    for (size_t i = 0; i < digits.length; i++) {
        sum = MIN(sum * base + (uint32_t)(digits.start[i] - '0'), UINT32_MAX);
    }
    *value = (uint32_t)sum;
    return sum > 0 && (base == 10 || !span_has_any(digits, "89"));
}

// header = "!XPM42" newline width height colours key_length ("c" | "m")
static bool read_header(xpm42 *x) {
    if (!take_line(x)) {
        return decoder_fail(x->decoder, 1, "the file is empty");
    }
    if (!span_equals(span_trim(x->line), "!XPM42")) {
        return FAIL(x, "the first line must be !XPM42");
    }
    if (!take_line(x) || !take_number(&x->line, &x->width) || !take_number(&x->line, &x->height) ||
        !take_number(&x->line, &x->color_count) || !take_number(&x->line, &x->key_length)) {
        return FAIL(x, "the header must be four numbers above 0: width, height, colours and "
                       "characters a pixel");
    }
    span_take_blanks(&x->line);
    x->is_monochrome = span_take_char(&x->line, 'm');
    if (!x->is_monochrome && !span_take_char(&x->line, 'c')) {
        return FAIL(x, "the header must end in c for colour, or m for monochrome");
    }
    return decoder_begin(x->decoder, x->width, x->height, x->text.rest.length / x->key_length);
}

static bool create_palette(xpm42 *x) {
    // The header may promise more colours than the file has room for.
    const uint64_t room = x->text.rest.length / ((uint64_t)x->key_length + 4);
    return xpm_palette_create(&x->palette, x->decoder->scratch, x->key_length,
                              (size_t)MIN(x->color_count, room)) ||
           decoder_out_of_memory(x->decoder);
}

static texel texel_of(uint32_t rgba, bool is_monochrome) {
    const uint32_t red = rgba >> 24, green = rgba >> 16 & 0xFF, blue = rgba >> 8 & 0xFF;
    // MLX42 rounds each term down.
    const uint32_t grey = red * 299 / 1000 + green * 587 / 1000 + blue * 114 / 1000;
    return is_monochrome ? decoder_texel(grey, grey, grey, rgba & 0xFF)
                         : decoder_texel(red, green, blue, rgba & 0xFF);
}

// colour = key " #" hex{8}
static bool read_colors(xpm42 *x) {
    for (uint32_t i = 0; i < x->color_count; i++) {
        if (!take_line(x)) {
            return FAIL(x, "the header promises %u colour%s, but the file ends after %u",
                        WITH_PLURAL(x->color_count), i);
        }
        span rest = x->line;
        const span key = span_take(&rest, x->key_length);
        const bool has_mark = span_take_char(&rest, ' ') && span_take_char(&rest, '#');
        const span digits = span_take(&rest, 8); // MLX42 ignores any more
        uint32_t rgba;
        if (!has_mark || digits.length < 8 || !span_hex_to_u32(digits, &rgba)) {
            FAIL(x, "colour %u of %u should look like \"%s #RRGGBBAA\"", i + 1, x->color_count,
                 decoder_quote(key).text);
            if (has_mark && digits.length == 6) {
                decoder_advise(x->decoder, "add FF for an opaque colour");
            }
            return false;
        }
        xpm_palette_set(&x->palette, key.start, texel_of(rgba, x->is_monochrome));
    }
    return true;
}

// row = key{width} blank*
static bool read_row(xpm42 *x, uint32_t y) {
    if (!take_line(x)) {
        return FAIL(x, "the header promises %u row%s, but the file ends after %u",
                    WITH_PLURAL(x->height), y);
    }
    const uint64_t length = (uint64_t)x->width * x->key_length;
    span surplus = x->line;
    span_take(&surplus, (size_t)MIN(length, surplus.length));
    if (x->line.length < length || span_trim(surplus).length > 0) {
        return FAIL(x, "the header promises %llu character%s a row, but this row has %zu",
                    WITH_PLURAL((unsigned long long)length), x->line.length);
    }
    const image out = x->decoder->picture;
    for (uint32_t column = 0; column < x->width; column++) {
        const span key = {x->line.start + (size_t)column * x->key_length, x->key_length};
        const texel color = xpm_palette_get(&x->palette, key.start);
        if (color == XPM_NO_COLOR) {
            return FAIL(x, "pixel %u is '%s', which has no colour", column + 1,
                        decoder_quote(key).text);
        }
        if (out.texels) {
            image_column(&out, column)[y] = color;
        }
    }
    return true;
}

bool xpm42_decode(decoder *d, span bytes) {
    xpm42 x = {.decoder = d, .text = lines_of(bytes)};
    bool decoded = read_header(&x) && create_palette(&x) && read_colors(&x);
    for (uint32_t y = 0; decoded && y < x.height; y++) {
        decoded = read_row(&x, y);
    }
    xpm_palette_release(&x.palette, d->scratch);
    return decoded;
}

// Decodes an XPM file: the header, then the colour table, then the rows.
#include "base/macros.h"
#include "image/decoder.h"
#include "image/xpm_color.h"
#include "image/xpm_header.h"
#include "image/xpm_palette.h"

enum { BAND_HEIGHT = 256 };

typedef struct xpm {
    decoder *decoder;
    xpm_lexer text;
    xpm_header header;
    xpm_palette palette;
} xpm;

#define FAIL(x, ...) decoder_fail((x)->decoder, xpm_line(&(x)->text), __VA_ARGS__)

static bool read_header(xpm *x) {
    xpm_header *h = &x->header;
    if (!xpm_take_string(&x->text)) {
        return decoder_fail(x->decoder, 1,
                            x->text.bytes.length == 0 ? "the file is empty"
                                                      : "there is no XPM header");
    }
    if (!xpm_header_parse(x->text.token, h)) {
        return FAIL(x, "the header must be four numbers above 0: width, height, colours and "
                       "characters a pixel");
    }
    return decoder_begin(x->decoder, h->width, h->height, x->text.rest.length / h->key_length);
}

static bool create_palette(xpm *x) {
    // The header may promise more colours than the file has room for.
    const uint64_t room = x->text.rest.length / ((uint64_t)x->header.key_length + 4);
    return xpm_palette_create(&x->palette, x->decoder->scratch, x->header.key_length,
                              (size_t)MIN(x->header.color_count, room)) ||
           decoder_out_of_memory(x->decoder);
}

// colour = key definition
static bool read_colors(xpm *x) {
    const uint32_t count = x->header.color_count;
    for (uint32_t i = 0; i < count; i++) {
        if (!xpm_take_string(&x->text)) {
            return FAIL(x, "the header promises %u colour%s, but the file ends after %u",
                        WITH_PLURAL(count), i);
        }
        span definition = x->text.token;
        const span key = span_take(&definition, x->header.key_length);
        const span name = xpm_color_choose(definition);
        texel color;
        if (name.length == 0) {
            return FAIL(x, "colour %u of %u should look like \"%s c #RRGGBB\"", i + 1, count,
                        decoder_quote(key).text);
        }
        if (!xpm_color_parse(name, &color)) {
            return FAIL(x, "'%s' is not a colour", decoder_quote(name).text);
        }
        xpm_palette_set(&x->palette, key.start, color);
    }
    return true;
}

// row = key{width}
static bool take_row(xpm *x, uint32_t y) {
    if (!xpm_take_string(&x->text)) {
        return FAIL(x, "the header promises %u row%s, but the file ends after %u",
                    WITH_PLURAL(x->header.height), y);
    }
    const size_t pixels = x->text.token.length / x->header.key_length;
    return pixels >= x->header.width ||
           FAIL(x, "the header promises %u pixel%s a row, but this row has %zu",
                WITH_PLURAL(x->header.width), pixels);
}

// The image is column-major, so writing one row would touch a cache line for every texel. Writing
// a band of rows, column by column, fills each cache line at once.
typedef struct band {
    uint32_t top, height;
    const char *rows[BAND_HEIGHT];
} band;

// False if a pixel has no colour.
static inline bool look_up_band(const xpm *x, const band *b, uint32_t key_length) {
    const image out_image = x->decoder->picture;
    const xpm_palette palette = x->palette;
    texel unkept[BAND_HEIGHT];
    for (uint32_t column = 0; column < x->header.width; column++) {
        texel *restrict out = out_image.texels ? image_column(&out_image, column) + b->top : unkept;
        UNROLL(8)
        for (uint32_t i = 0; i < b->height; i++) {
            const char *key = b->rows[i] + (size_t)column * key_length;
            out[i] = palette.colors[xpm_palette_slot(&palette, key, key_length)];
            if (out[i] == XPM_NO_COLOR) {
                return false;
            }
        }
    }
    return true;
}

// Goes over the band again in the file's order, to name the first such pixel.
static bool fail_for_colorless_pixel(xpm *x, const band *b) {
    const xpm_header h = x->header;
    for (size_t i = 0;; i++) {
        const size_t column = i % h.width;
        const span key = {b->rows[i / h.width] + column * h.key_length, h.key_length};
        if (xpm_palette_get(&x->palette, key.start) == XPM_NO_COLOR) {
            return decoder_fail(x->decoder, xpm_line_at(&x->text, key.start),
                                "pixel %zu is '%s', which has no colour", column + 1,
                                decoder_quote(key).text);
        }
    }
}

static bool read_band(xpm *x, uint32_t top) {
    const uint32_t wanted = MIN(x->header.height - top, BAND_HEIGHT);
    band b = {.top = top};
    while (b.height < wanted && take_row(x, top + b.height)) {
        b.rows[b.height++] = x->text.token.start;
    }
    // Naming the common lengths lets the compiler write a tight loop for each.
    const uint32_t key_length = x->header.key_length;
    const bool colored = key_length == 1   ? look_up_band(x, &b, 1)
                         : key_length == 2 ? look_up_band(x, &b, 2)
                                           : look_up_band(x, &b, key_length);
    return colored ? b.height == wanted : fail_for_colorless_pixel(x, &b);
}

bool xpm_decode(decoder *d, span bytes) {
    xpm x = {.decoder = d, .text = xpm_lexer_of(bytes)};
    if (!read_header(&x)) {
        return false;
    }
    const xpm_lexer at_header = x.text;
    bool decoded = create_palette(&x) && read_colors(&x);
    for (uint32_t top = 0; decoded && top < x.header.height; top += BAND_HEIGHT) {
        decoded = read_band(&x, top);
    }
    xpm_palette_release(&x.palette, d->scratch);
    if (d->outcome.result == DECODE_INVALID) {
        xpm_header_diagnose(d, at_header, x.header);
    }
    return decoded;
}

// XPM is C source: an array of strings that holds a header, a colour table and rows of pixels.
// Only the strings matter. `/*`, `//` and `\` all occur as pixel keys in real files, so there are
// no comments or escapes inside a string.
#include <string.h>

#include "base/hash.h"
#include "image/decoder.h"
#include "image/xpm_color.h"

enum {
    LONGEST_DIRECT_KEY = 2, // keys this short index the colour table themselves
    LONGEST_KEY = 32,
    BAND_HEIGHT = 256,
};

// No file can give this texel: a transparent one has no colour.
#define NO_COLOR 0xFFFFFFFFu

typedef struct xpm {
    decoder *decoder;
    span bytes, rest;
    span string; // the latest one taken
    uint32_t width, height, color_count, key_length;
    texel *colors;
    const char **keys; // for longer keys, `colors` is a hash table and this says whose each slot is
    size_t slot_count;
} xpm;

// Lines are only counted once something is wrong.
static uint32_t line_number(const xpm *x) {
    const char line_end = span_find(x->bytes, '\n').length > 0 ? '\n' : '\r';
    uint32_t number = 1;
    for (const char *at = x->bytes.start; at < x->string.start; at++) {
        number += *at == line_end;
    }
    return number;
}

#define FAIL(x, ...) decoder_fail((x)->decoder, line_number(x), __VA_ARGS__)

static void skip_block_comment(span *rest) {
    do {
        span_take_field(rest, '*');
    } while (rest->length > 0 && !span_take_char(rest, '/'));
}

static void skip_line_comment(span *rest) {
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r') {
        length++;
    }
    span_take(rest, length);
}

// string = '"' anything but '"' '"'
static bool take_string(xpm *x) {
    while (x->rest.length > 0) {
        const char c = *span_take(&x->rest, 1).start;
        if (c == '"') {
            x->string = span_take_field(&x->rest, '"');
            return true;
        }
        if (c == '/' && span_take_char(&x->rest, '*')) {
            skip_block_comment(&x->rest);
        } else if (c == '/' && span_take_char(&x->rest, '/')) {
            skip_line_comment(&x->rest);
        }
    }
    return false;
}

// header = width height colours key-length, then fields that do not concern us
static bool read_header(xpm *x) {
    if (!take_string(x)) {
        return FAIL(x, x->bytes.length == 0 ? "the file is empty" : "there is no XPM header");
    }
    span fields = x->string;
    uint32_t *const values[] = {&x->width, &x->height, &x->color_count, &x->key_length};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (!span_to_u32(span_take_word(&fields), values[i]) || *values[i] == 0) {
            return FAIL(x, "the header must be four numbers above 0: width, height, colours and "
                           "characters a pixel");
        }
    }
    if (x->key_length > LONGEST_KEY) {
        return FAIL(x, "the header says that a pixel takes more than %d characters", LONGEST_KEY);
    }
    return decoder_begin(x->decoder, x->width, x->height, x->rest.length / x->key_length);
}

static bool create_color_table(xpm *x) {
    arena *scratch = x->decoder->scratch;
    if (x->key_length <= LONGEST_DIRECT_KEY) {
        x->slot_count = (size_t)1 << (8 * x->key_length);
    } else {
        // The header may promise more colours than the file has room for.
        const size_t most = MIN(x->color_count, x->rest.length / (x->key_length + 4));
        for (x->slot_count = 2; x->slot_count <= most + most / 2 + 1;) {
            x->slot_count *= 2;
        }
        x->keys = arena_take_zeros(scratch, x->slot_count, sizeof *x->keys);
        if (!x->keys) {
            return decoder_out_of_memory(x->decoder);
        }
    }
    x->colors = arena_take(scratch, x->slot_count, sizeof(texel));
    if (!x->colors) {
        return decoder_out_of_memory(x->decoder);
    }
    memset(x->colors, 0xFF, x->slot_count * sizeof(texel));
    return true;
}

static size_t hashed_slot(const xpm *x, const char *key) {
    const uint64_t hash = hash_span(HASH_START, (span){key, x->key_length});
    const size_t mask = x->slot_count - 1;
    // An odd stride visits every slot, and two keys that collide seldom share it.
    const size_t stride = (size_t)(hash >> 32) | 1;
    size_t slot = (size_t)hash & mask;
    while (x->keys[slot] && memcmp(x->keys[slot], key, x->key_length) != 0) {
        slot = (slot + stride) & mask;
    }
    return slot;
}

static inline size_t slot_of(const xpm *x, const char *key, uint32_t key_length) {
    switch (key_length) {
    case 1:
        return (uint8_t)key[0];
    case 2:
        return (size_t)((uint8_t)key[0] | (uint8_t)key[1] << 8);
    default:
        return hashed_slot(x, key);
    }
}

// colour = key definition
static bool read_colors(xpm *x) {
    for (uint32_t i = 0; i < x->color_count; i++) {
        if (!take_string(x)) {
            return FAIL(x, "the header promises %u colours, but the file ends after %u",
                        x->color_count, i);
        }
        span definition = x->string;
        const span key = span_take(&definition, x->key_length);
        const span name = xpm_color_choose(definition);
        texel color;
        if (name.length == 0) {
            return FAIL(x, "colour %u of %u should look like \"%.*s c #RRGGBB\"", i + 1,
                        x->color_count, SPAN_ARGS(key));
        }
        if (!xpm_color_parse(name, &color)) {
            return FAIL(x, "'%.*s' is not a colour", (int)MIN(name.length, 60), name.start);
        }
        const size_t slot = slot_of(x, key.start, x->key_length);
        x->colors[slot] = color;
        if (x->keys) {
            x->keys[slot] = key.start;
        }
    }
    return true;
}

// row = key{width}
static bool take_row(xpm *x, uint32_t y) {
    if (!take_string(x)) {
        return FAIL(x, "the header promises %u rows, but the file ends after %u", x->height, y);
    }
    const size_t pixels = x->string.length / x->key_length;
    return pixels >= x->width ||
           FAIL(x, "the header promises %u pixels a row, but this row has %zu", x->width, pixels);
}

// A picture is kept by columns, so one row would touch a cache line for every texel. Going down
// a band of rows fills each line in one visit.
typedef struct band {
    uint32_t top, height;
    const char *rows[BAND_HEIGHT];
} band;

// False if a pixel has no colour.
static inline bool look_up_band(const xpm *x, const band *b, uint32_t key_length) {
    const image picture = x->decoder->picture;
    texel unkept[BAND_HEIGHT];
    for (uint32_t column = 0; column < x->width; column++) {
        texel *restrict out = picture.texels ? image_column(&picture, column) + b->top : unkept;
        _Pragma("GCC unroll 8") for (uint32_t i = 0; i < b->height; i++) {
            out[i] = x->colors[slot_of(x, b->rows[i] + (size_t)column * key_length, key_length)];
            if (out[i] == NO_COLOR) {
                return false;
            }
        }
    }
    return true;
}

// Goes over the band again in the file's order, to name the first such pixel.
static bool fail_for_colorless_pixel(xpm *x, const band *b) {
    for (size_t i = 0;; i++) {
        const size_t column = i % x->width;
        x->string = (span){b->rows[i / x->width] + column * x->key_length, x->key_length};
        if (x->colors[slot_of(x, x->string.start, x->key_length)] == NO_COLOR) {
            return FAIL(x, "pixel %zu is '%.*s', which has no colour", column + 1,
                        SPAN_ARGS(x->string));
        }
    }
}

static bool read_band(xpm *x, uint32_t top) {
    const uint32_t wanted = MIN(x->height - top, BAND_HEIGHT);
    band b = {.top = top};
    while (b.height < wanted && take_row(x, top + b.height)) {
        b.rows[b.height++] = x->string.start;
    }
    // Naming the common lengths lets the compiler write a tight loop for each.
    const bool colored = x->key_length == 1   ? look_up_band(x, &b, 1)
                         : x->key_length == 2 ? look_up_band(x, &b, 2)
                                              : look_up_band(x, &b, x->key_length);
    return colored ? b.height == wanted : fail_for_colorless_pixel(x, &b);
}

bool xpm_decode(decoder *d, span bytes) {
    xpm x = {.decoder = d, .bytes = bytes, .rest = bytes, .string = {bytes.start, 0}};
    bool decoded = read_header(&x) && create_color_table(&x) && read_colors(&x);
    for (uint32_t top = 0; decoded && top < x.height; top += BAND_HEIGHT) {
        decoded = read_band(&x, top);
    }
    arena_give_back(d->scratch, x.colors);
    arena_give_back(d->scratch, x.keys);
    return decoded;
}

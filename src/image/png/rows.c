#include "image/png/rows.h"

#include <stdlib.h>

#include "image/bytes.h"

enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH };

// An interlaced (Adam7) file stores the image in seven passes, each with some of the pixels.
typedef struct pass {
    uint32_t x, y, x_step, y_step;
    uint32_t width, height;
    size_t row_size; // without the filter's byte
} pass;

static int pass_count(const png_file *f) {
    return f->is_interlaced ? 7 : 1;
}

static pass pass_of(const png_file *f, int index) {
    static const uint8_t adam7[7][4] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                        {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    static const uint8_t whole[4] = {0, 0, 1, 1};
    const uint8_t *grid = f->is_interlaced ? adam7[index] : whole;
    pass p = {.x = grid[0], .y = grid[1], .x_step = grid[2], .y_step = grid[3]};
    p.width = (f->width + p.x_step - 1 - p.x) / p.x_step;
    p.height = p.width > 0 ? (f->height + p.y_step - 1 - p.y) / p.y_step : 0;
    p.row_size = ((size_t)p.width * png_channels(f) * f->depth + 7) / 8;
    return p;
}

uint64_t png_rows_size(const png_file *f) {
    uint64_t size = 0;
    for (int i = 0; i < pass_count(f); i++) {
        const pass p = pass_of(f, i);
        size += (uint64_t)p.height * (1 + p.row_size);
    }
    return size;
}

static int paeth(int left, int up, int corner) {
    const int from_left = abs(up - corner);
    const int from_up = abs(left - corner);
    const int from_corner = abs(left + up - 2 * corner);
    const int nearer = from_up <= from_corner ? up : corner;
    return from_left <= MIN(from_up, from_corner) ? left : nearer;
}

static inline int predict(int filter, int left, int up, int corner) {
    return filter == FILTER_SUB       ? left
           : filter == FILTER_UP      ? up
           : filter == FILTER_AVERAGE ? (left + up) / 2
                                      : paeth(left, up, corner);
}

// `above` is NULL for the first row, and `step` is the size of a pixel. Outside the image is 0.
static inline void unfilter(int filter, uint8_t *restrict row, const uint8_t *restrict above,
                            size_t size, size_t step) {
    for (size_t i = 0; i < (above ? step : size); i++) {
        const int left = i < step ? 0 : row[i - step];
        row[i] = (uint8_t)(row[i] + predict(filter, left, above ? above[i] : 0, 0));
    }
    for (size_t i = step; above && i < size; i++) {
        row[i] = (uint8_t)(row[i] + predict(filter, row[i - step], above[i], above[i - step]));
    }
}

static bool unfilter_pass(decoder *d, const png_file *f, pass p, uint8_t *rows) {
    const size_t step = (png_channels(f) * f->depth + 7) / 8;
    const uint8_t *above = NULL;
    for (uint32_t y = 0; y < p.height; y++) {
        uint8_t *row = rows + y * (1 + p.row_size) + 1;
        if (row[-1] > FILTER_PAETH) {
            return decoder_fail(d, 0, "a row names filter %d, which PNG does not have", row[-1]);
        }
        // Naming each filter lets the compiler write a tight loop for it. Any bytes make valid
        // pixels, so a file that is only checked needs none undone.
        switch (d->picture.texels ? row[-1] : FILTER_NONE) {
        case FILTER_SUB:
            unfilter(FILTER_SUB, row, above, p.row_size, step);
            break;
        case FILTER_UP:
            unfilter(FILTER_UP, row, above, p.row_size, step);
            break;
        case FILTER_AVERAGE:
            unfilter(FILTER_AVERAGE, row, above, p.row_size, step);
            break;
        case FILTER_PAETH:
            unfilter(FILTER_PAETH, row, above, p.row_size, step);
            break;
        default:
            break;
        }
        above = row;
    }
    return true;
}

// What samples mean in one file.
typedef struct colors {
    uint32_t depth, channels;
    bool has_key;
    uint32_t key[3];  // the samples of the transparent colour
    texel table[256]; // where a pixel is one sample of up to 8 bits
} colors;

static colors colors_of(const png_file *f) {
    const bool is_indexed = f->color_type & PNG_INDEXED;
    const uint32_t largest = (1u << f->depth) - 1;
    colors c = {f->depth, png_channels(f), .has_key = !is_indexed && f->transparency.length > 0};
    for (size_t i = 0; c.has_key && i < 3; i++) {
        c.key[i] = bytes_big_endian(f->transparency, 2 * (i % c.channels), 2) & largest;
    }
    for (uint32_t i = 0; f->depth <= 8 && i <= largest; i++) {
        // An index beyond the palette is opaque black.
        const texel color =
            is_indexed ? bytes_big_endian(f->palette, 3 * i, 3) : i * 255 / largest * 0x010101;
        const bool is_clear = is_indexed
                                  ? i < f->transparency.length && bytes_at(f->transparency, i) < 128
                                  : c.has_key && i == c.key[0];
        c.table[i] = is_clear ? TEXEL_TRANSPARENT : color;
    }
    return c;
}

static inline uint32_t sample_at(const uint8_t *row, size_t index, uint32_t depth) {
    if (depth >= 8) {
        return depth == 8 ? row[index] : (uint32_t)row[2 * index] << 8 | row[2 * index + 1];
    }
    const size_t bit = index * depth;
    return (uint32_t)row[bit / 8] >> (8 - depth - bit % 8) & ((1u << depth) - 1);
}

static inline uint32_t to_8_bits(uint32_t sample, uint32_t depth) {
    return depth == 16 ? (sample + 128) / 257 : sample;
}

static inline texel texel_at(const colors *c, const uint8_t *row, size_t x, uint32_t depth,
                             uint32_t channels) {
    const size_t first = x * channels;
    const uint32_t red = sample_at(row, first, depth);
    if (channels == 1 && depth <= 8) {
        return c->table[red];
    }
    const uint32_t green = channels < 3 ? red : sample_at(row, first + 1, depth);
    const uint32_t blue = channels < 3 ? red : sample_at(row, first + 2, depth);
    uint32_t alpha = UINT8_MAX;
    if (channels % 2 == 0) {
        alpha = to_8_bits(sample_at(row, first + channels - 1, depth), depth);
    } else if (c->has_key && red == c->key[0] && green == c->key[1] && blue == c->key[2]) {
        alpha = 0;
    }
    return decoder_texel(to_8_bits(red, depth), to_8_bits(green, depth), to_8_bits(blue, depth),
                         alpha);
}

// A file has rows, and an image has columns. Going down a band of rows at a time fills a whole
// cache line of each column.
static inline void store_pass(image out, const colors *c, pass p, const uint8_t *rows,
                              uint32_t depth, uint32_t channels) {
    enum { BAND_ROWS = 16 };
    for (size_t top = 0; top < p.height; top += BAND_ROWS) {
        const size_t bottom = MIN(top + BAND_ROWS, p.height);
        for (uint32_t x = 0; x < p.width; x++) {
            texel *restrict to = image_column(&out, p.x + x * p.x_step) + p.y;
            for (size_t y = top; y < bottom; y++) {
                to[y * p.y_step] = texel_at(c, rows + y * (1 + p.row_size) + 1, x, depth, channels);
            }
        }
    }
}

// Naming the common layouts lets the compiler write a tight loop for each.
static void store_any_pass(image out, const colors *c, pass p, const uint8_t *rows) {
    if (c->depth == 8 && c->channels == 1) {
        store_pass(out, c, p, rows, 8, 1);
    } else if (c->depth == 4) {
        store_pass(out, c, p, rows, 4, 1);
    } else if (c->depth == 8 && c->channels == 3) {
        store_pass(out, c, p, rows, 8, 3);
    } else if (c->depth == 8 && c->channels == 4) {
        store_pass(out, c, p, rows, 8, 4);
    } else {
        store_pass(out, c, p, rows, c->depth, c->channels);
    }
}

bool png_read_rows(decoder *d, const png_file *f, uint8_t *rows) {
    const colors c = colors_of(f);
    for (int i = 0; i < pass_count(f); i++) {
        const pass p = pass_of(f, i);
        if (!unfilter_pass(d, f, p, rows)) {
            return false;
        }
        if (d->picture.texels) {
            store_any_pass(d->picture, &c, p, rows);
        }
        rows += p.height * (1 + p.row_size);
    }
    return true;
}

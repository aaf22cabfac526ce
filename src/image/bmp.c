// Decodes a BMP file. stb_image would pad a short file with black, knows no run-length encoding,
// and refuses some headers. So it gets a copy with one kind of header and whole, plain rows.
#include <string.h>

#include "image/bytes.h"
#include "image/stb.h"

// Offsets from the start of the file.
enum {
    AT_PIXEL_OFFSET = 10,
    AT_HEADER = 14,
    AT_WIDTH = 18,
    AT_HEIGHT = 22,
    AT_PLANES = 26,
    AT_DEPTH = 28,
    AT_COMPRESSION = 30,
    AT_MASKS = 54,
};
// The sizes of the headers. V3 is the first with a mask for alpha.
enum { HEADER_CORE = 12, HEADER_INFO = 40, HEADER_V3 = 56, HEADER_V4 = 108, HEADER_V5 = 124 };
enum { BI_RGB, BI_RLE8, BI_RLE4, BI_BITFIELDS, BI_JPEG, BI_PNG, BI_ALPHABITFIELDS };
enum { RLE_END_OF_ROW, RLE_END_OF_IMAGE, RLE_SKIP };

typedef struct bmp {
    uint32_t width, height;
    bool is_top_down;
    uint32_t depth; // bits a pixel
    uint32_t compression;
    uint32_t masks[4]; // red, green, blue and alpha
    span palette;
    size_t entry_size; // in the palette
    span pixels;
} bmp;

static bool is_run_length(const bmp *b) {
    return b->compression == BI_RLE8 || b->compression == BI_RLE4;
}

static bool has_masks(const bmp *b) {
    return b->compression == BI_BITFIELDS || b->compression == BI_ALPHABITFIELDS;
}

static size_t row_size(uint32_t width, uint32_t depth) {
    return ((size_t)width * depth + 31) / 32 * 4;
}

static bool check_encoding(decoder *d, const bmp *b) {
    const uint32_t n = b->depth;
    if (b->compression == BI_JPEG || b->compression == BI_PNG) {
        return decoder_fail(d, 0, "it wraps a JPEG or PNG file, which only printers read");
    }
    if (n != 1 && n != 4 && n != 8 && n != 16 && n != 24 && n != 32) {
        return decoder_fail(d, 0, "it has %u bits a pixel, not 1, 4, 8, 16, 24 or 32", n);
    }
    if (b->compression != BI_RGB && !(b->compression == BI_RLE8 && n == 8) &&
        !(b->compression == BI_RLE4 && n == 4) && !(has_masks(b) && (n == 16 || n == 32))) {
        return decoder_fail(d, 0, "BMP has no compression %u with %u bit%s a pixel", b->compression,
                            WITH_PLURAL(n));
    }
    for (int i = 0; has_masks(b) && i < 4; i++) {
        const uint32_t field = b->masks[i] ? b->masks[i] >> __builtin_ctz(b->masks[i]) : 0;
        if (field > UINT8_MAX || (field & (field + 1)) != 0 || (field == 0 && i < 3)) {
            return decoder_fail(d, 0, "a channel's mask is 0x%08X, not 1 to 8 bits in a row",
                                b->masks[i]);
        }
    }
    return true;
}

static void read_info_header(span file, uint32_t header_size, bmp *b) {
    const uint32_t height = bytes_little_endian(file, AT_HEIGHT, 4);
    b->width = bytes_little_endian(file, AT_WIDTH, 4);
    b->is_top_down = height > INT32_MAX;
    b->height = b->is_top_down ? -height : height;
    b->depth = bytes_little_endian(file, AT_DEPTH, 2);
    b->compression = bytes_little_endian(file, AT_COMPRESSION, 4);
    b->entry_size = 4;
    const size_t mask_count =
        header_size >= HEADER_V3 || b->compression == BI_ALPHABITFIELDS ? 4 : 3;
    for (size_t i = 0; has_masks(b) && i < mask_count; i++) {
        b->masks[i] = bytes_little_endian(file, AT_MASKS + 4 * i, 4);
    }
}

// bmp = "BM" file_size reserved pixel_offset header [masks] [palette] pixels
static bool read_header(decoder *d, span file, bmp *b) {
    const uint32_t header_size = bytes_little_endian(file, AT_HEADER, 4);
    const uint32_t pixel_offset = bytes_little_endian(file, AT_PIXEL_OFFSET, 4);
    if (file.length >= 2 && !span_starts_with(file, "BM")) {
        return decoder_fail(d, 0, "it does not begin as a BMP file does");
    }
    if (file.length < AT_WIDTH || file.length <= pixel_offset) {
        return decoder_fail_cut_short(d);
    }
    if (header_size == HEADER_CORE) {
        *b = (bmp){bytes_little_endian(file, AT_WIDTH, 2), bytes_little_endian(file, 20, 2),
                   .depth = bytes_little_endian(file, 24, 2), .entry_size = 3};
    } else if (header_size >= HEADER_INFO && header_size <= HEADER_V5) {
        read_info_header(file, header_size, b);
    } else {
        return decoder_fail(d, 0, "BMP has no header of %u bytes", header_size);
    }
    if (pixel_offset < AT_HEADER + header_size) {
        return decoder_fail(d, 0, "its pixels start at byte %u, inside its header", pixel_offset);
    }
    b->palette = span_between(file.start + AT_HEADER + header_size, file.start + pixel_offset);
    b->pixels = span_between(file.start + pixel_offset, span_end(file));
    if (b->width == 0 || b->width > INT32_MAX || b->height == 0) {
        return decoder_fail(d, 0, "it has no pixels");
    }
    if (!check_encoding(d, b)) {
        return false;
    }
    return b->depth > 8 || b->palette.length >= b->entry_size ||
           decoder_fail(d, 0, "it has no palette");
}

// A run repeats one byte, or lists its bytes. With 4 bits a pixel, each byte holds two.
static void store_run(uint8_t *out, uint32_t count, span bytes, uint32_t depth) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t byte = bytes_at(bytes, i * depth / 8 % bytes.length);
        out[i] = (uint8_t)(depth == 8 ? byte : i % 2 == 0 ? byte >> 4 : byte & 0xF);
    }
}

// What follows 0 and this byte, padded to an even size.
static size_t operands_size(uint32_t escape, uint32_t depth) {
    return escape > RLE_SKIP ? (escape * depth + 15) / 16 * 2 : escape == RLE_SKIP ? 2 : 0;
}

// code = count byte | 0 end_of_row | 0 end_of_image | 0 skip dx dy | 0 count byte+ [padding]
//
// Writes a byte a pixel to `rows`, unless it is NULL. False if the data ends before the image does.
static bool expand_runs(const bmp *b, uint8_t *rows) {
    span rest = b->pixels;
    for (uint32_t x = 0, y = 0; y < b->height && (y + 1 < b->height || x < b->width);) {
        const uint32_t repeats = bytes_at(span_take(&rest, 1), 0);
        const uint32_t escape = repeats > 0 ? 0 : bytes_at(rest, 0);
        const size_t size = operands_size(escape, b->depth);
        if (rest.length < 1 + size) {
            return false;
        }
        const span second = span_take(&rest, 1), operands = span_take(&rest, size);
        if (repeats > 0 || escape > RLE_SKIP) {
            // ImageMagick's runs go on into the padding of a row.
            const uint32_t count = MIN(repeats + escape, b->width - x);
            if (rows) {
                store_run(rows + y * row_size(b->width, 8) + x, count,
                          repeats > 0 ? second : operands, b->depth);
            }
            x += count;
        } else if (escape == RLE_SKIP) {
            x = MIN(x + bytes_at(operands, 0), b->width);
            y += bytes_at(operands, 1);
        } else {
            x = 0;
            y = escape == RLE_END_OF_ROW ? y + 1 : b->height;
        }
    }
    return true;
}

// The last row need not have its padding.
static bool has_all_pixels(const bmp *b) {
    const size_t last_row = ((size_t)b->width * b->depth + 7) / 8;
    return is_run_length(b)
               ? expand_runs(b, NULL)
               : b->pixels.length >= row_size(b->width, b->depth) * (b->height - 1) + last_row;
}

// Empty if memory runs out. A skipped pixel has index 0, and an index beyond the palette is black.
static span write_plain_copy(const bmp *b, arena *memory) {
    const uint32_t depth = is_run_length(b) ? 8 : b->depth;
    const uint32_t color_count = depth <= 8 ? 1u << b->depth : 0;
    const uint32_t pixel_offset = AT_HEADER + HEADER_V4 + 4 * color_count;
    const size_t pixels_size = row_size(b->width, depth) * b->height;
    uint8_t *copy = arena_alloc_zeroed(memory, pixel_offset + pixels_size, 1);
    if (!copy) {
        return (span){0};
    }
    copy[0] = 'B';
    copy[1] = 'M';
    bytes_store_little_endian(copy + AT_PIXEL_OFFSET, pixel_offset);
    copy[AT_HEADER] = HEADER_V4;
    bytes_store_little_endian(copy + AT_WIDTH, b->width);
    bytes_store_little_endian(copy + AT_HEIGHT, b->is_top_down ? -b->height : b->height);
    copy[AT_PLANES] = 1;
    copy[AT_DEPTH] = (uint8_t)depth;
    copy[AT_COMPRESSION] = has_masks(b) ? BI_BITFIELDS : BI_RGB;
    for (size_t i = 0; i < 4; i++) {
        bytes_store_little_endian(copy + AT_MASKS + 4 * i, b->masks[i]);
    }
    for (size_t i = 0; i < color_count; i++) {
        bytes_store_little_endian(copy + AT_HEADER + HEADER_V4 + 4 * i,
                                  bytes_little_endian(b->palette, b->entry_size * i, 3));
    }
    if (is_run_length(b)) {
        expand_runs(b, copy + pixel_offset);
    } else {
        memcpy(copy + pixel_offset, b->pixels.start, MIN(b->pixels.length, pixels_size));
    }
    return (span){(const char *)copy, pixel_offset + pixels_size};
}

// Many programs leave the fourth byte 0, and mean an opaque image.
static void store(image out, const uint8_t *rgba) {
    bool has_alpha = false;
    for (size_t i = 0; !has_alpha && i < (size_t)out.width * out.height; i++) {
        has_alpha = rgba[4 * i + 3] != 0;
    }
    for (uint32_t y = 0; y < out.height; y++) {
        for (uint32_t x = 0; x < out.width; x++, rgba += 4) {
            image_column(&out, x)[y] =
                decoder_texel(rgba[0], rgba[1], rgba[2], has_alpha ? rgba[3] : UINT8_MAX);
        }
    }
}

static bool read_pixels(decoder *d, const bmp *b, arena *memory) {
    const span copy = write_plain_copy(b, memory);
    if (!copy.start) {
        return decoder_out_of_memory(d);
    }
    const uint8_t *rgba = stb_decode(d, memory, copy);
    if (!rgba || !decoder_begin(d, b->width, b->height, UINT64_MAX)) {
        return false;
    }
    store(d->picture, rgba);
    return true;
}

bool bmp_decode(decoder *d, span bytes) {
    bmp b = {0};
    if (!read_header(d, bytes, &b) || !decoder_check_size(d, b.width, b.height)) {
        return false;
    }
    if (!has_all_pixels(&b)) {
        return decoder_fail_cut_short(d);
    }
    if (!d->storage) {
        return true; // stb_image reads every file that has passed the checks
    }
    arena memory = {.allocator = d->scratch->allocator};
    const bool decoded = read_pixels(d, &b, &memory);
    arena_release(&memory);
    return decoded;
}

#include "image/encoder.h"

#include <arpa/inet.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

#include "image/bytes.h"
#include "image/caller_image.h"

static bool put(cub_sink sink, const void *bytes, size_t count) {
    return sink.write(sink.context, bytes, count);
}

// Three bytes a pixel, with red first or last. One store of four is quicker, so a zero follows
// them.
static void pack_row(const cub_image *source, uint32_t y, bool red_first, uint8_t *bytes) {
    const cub_image copy = *source; // which no store to `bytes` can change
#pragma GCC unroll 4
    for (uint32_t x = 0; x < copy.width; x++, bytes += 3) {
        const uint32_t pixel = caller_image_pixel(&copy, x, y);
        const uint32_t word = htonl(red_first ? pixel << 8 : __builtin_bswap32(pixel) & ~0xFFu);
        memcpy(bytes, &word, sizeof word);
    }
}

static bool put_netpbm_header(cub_sink sink, const char *magic, uint32_t width, uint32_t height,
                              const char *scale) {
    char header[64];
    const int length =
        snprintf(header, sizeof header, "%s\n%u %u\n%s\n", magic, width, height, scale);
    return put(sink, header, (size_t)length);
}

static bool encode_ppm(const cub_image *source, uint8_t *row, cub_sink sink) {
    bool ok = put_netpbm_header(sink, "P6", source->width, source->height, "255");
    for (uint32_t y = 0; ok && y < source->height; y++) {
        pack_row(source, y, true, row);
        ok = put(sink, row, 3 * source->width);
    }
    return ok;
}

// Rows go from the bottom up, each padded to a multiple of four bytes.
static bool encode_bmp(const cub_image *source, uint8_t *row, cub_sink sink) {
    const uint32_t row_size = (3 * source->width + 3) / 4 * 4;
    uint8_t header[54] = {'B', 'M', [10] = sizeof header, [14] = 40, [26] = 1, [28] = 24};
    bytes_store_little_endian(header + 2, (uint32_t)sizeof header + row_size * source->height);
    bytes_store_little_endian(header + 18, source->width);
    bytes_store_little_endian(header + 22, source->height);
    bytes_store_little_endian(header + 34, row_size * source->height);
    bool ok = put(sink, header, sizeof header);
    for (uint32_t y = source->height; ok && y-- > 0;) {
        pack_row(source, y, false, row);
        ok = put(sink, row, row_size);
    }
    return ok;
}

static void on_png_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void on_png_write(png_structp png, png_bytep bytes, size_t count) {
    if (!put(*(cub_sink *)png_get_io_ptr(png), bytes, count)) {
        png_error(png, "the sink refused");
    }
}

static void on_png_flush(png_structp png) {
    (void)png;
}

static void write_png(png_structp png, png_infop info, const cub_image *source, uint8_t *row) {
    png_set_IHDR(png, info, source->width, source->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // A frame repeats its texels exactly, which deflate finds best in rows with no filter. At
    // zlib's default level it would take over twice as long, to save about a quarter.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, 2);
    png_write_info(png, info);
    for (uint32_t y = 0; y < source->height; y++) {
        pack_row(source, y, true, row);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
}

static bool write_png_guarded(png_structp png, png_infop info, const cub_image *source,
                              uint8_t *row) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_png(png, info, source, row);
    return true;
}

static bool encode_png(const cub_image *source, uint8_t *row, cub_sink sink) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_png_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &sink, on_png_write, on_png_flush);
    const bool ok = info && write_png_guarded(png, info, source, row);
    png_destroy_write_struct(&png, &info);
    return ok;
}

bool encode_image(arena *scratch, const cub_image *source, cub_file_format format, cub_sink sink) {
    uint8_t *row = arena_alloc_zeroed(scratch, source->width, 4);
    if (!row) {
        return false;
    }
    return format == CUB_PNG   ? encode_png(source, row, sink)
           : format == CUB_BMP ? encode_bmp(source, row, sink)
                               : encode_ppm(source, row, sink);
}

// PFM: a negative scale says that the floats are little-endian. Rows go from the bottom up.
bool encode_depth(arena *scratch, const float *depths, uint32_t width, uint32_t height,
                  cub_sink sink) {
    uint8_t *row = arena_alloc(scratch, width, 4);
    bool ok = row && put_netpbm_header(sink, "Pf", width, height, "-1.0");
    for (uint32_t y = height; ok && y-- > 0;) {
        for (uint32_t x = 0; x < width; x++) {
            uint32_t bits;
            memcpy(&bits, &depths[(size_t)y * width + x], sizeof bits);
            bytes_store_little_endian(row + 4 * x, bits);
        }
        ok = put(sink, row, 4 * width);
    }
    return ok;
}

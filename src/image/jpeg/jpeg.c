// Decodes a JPEG file. Its segments are checked, and those that decide the pixels are copied for
// stb_image, which so never sees metadata, thumbnails, stray bytes or damage.
#include <string.h>

#include "base/limits.h"
#include "image/bytes.h"
#include "image/jpeg/exif.h"
#include "image/jpeg/scan_check.h"
#include "image/stb.h"

// A marker is 0xFF and one of these.
enum {
    SOF_BASELINE = 0xC0,
    SOF_EXTENDED = 0xC1,
    SOF_PROGRESSIVE = 0xC2,
    DHT = 0xC4,
    SOF_FIRST_ARITHMETIC = 0xC9,
    RST0 = 0xD0,
    SOI = 0xD8,
    EOI = 0xD9,
    SOS = 0xDA,
    DQT = 0xDB,
    DRI = 0xDD,
    APP_JFIF = 0xE0,
    APP_EXIF = 0xE1,
    APP_ADOBE = 0xEE,
};

// Four components are CMYK unless an Adobe segment says otherwise, but stb_image must be told so.
static const char opening[] = "\xFF\xD8";
static const char adobe_cmyk[] = "\xFF\xEE\0\x0E"
                                 "Adobe\0\x64\0\0\0\0\0";
static const char ending[] = "\xFF\xD9";

typedef struct jpeg {
    decoder *decoder;
    arena memory;
    span rest;
    jpeg_frame frame;
    uint32_t scan_count;
    bool has_adobe, has_orientation;
    orientation orientation;
    char *copy;
    size_t copied;
} jpeg;

static void append(jpeg *j, const char *bytes, size_t count) {
    memcpy(j->copy + j->copied, bytes, count);
    j->copied += count;
}

// The marker and the length lie just before a segment's data.
static void keep_segment(jpeg *j, span data) {
    append(j, data.start - 4, data.length + 4);
}

static bool read_scan(jpeg *j, span header) {
    // Each one is a pass over the whole image, and may take only a few bytes.
    if (++j->scan_count > LIMIT_JPEG_SCANS) {
        return decoder_fail(j->decoder, 0, "it has more than %d scans", LIMIT_JPEG_SCANS);
    }
    jpeg_scan s;
    return jpeg_read_scan_header(j->decoder, &j->frame, header, &s) &&
           jpeg_check_scan(j->decoder, &j->frame, &s, &j->memory, &j->rest, j->copy, &j->copied);
}

static bool read_other_segment(jpeg *j, uint32_t marker, span data) {
    if (marker < RST0) {
        return decoder_fail(j->decoder, 0, "%s",
                            marker < SOF_BASELINE ? "a marker is damaged"
                            : marker < SOF_FIRST_ARITHMETIC
                                ? "it is lossless or hierarchical JPEG, which is not supported"
                                : "it uses arithmetic coding, which is not supported");
    }
    if (marker == APP_EXIF && !j->has_orientation) {
        j->has_orientation = exif_read_orientation(data, &j->orientation);
    } else if (marker == APP_JFIF) {
        keep_segment(j, data);
    } else if (marker == APP_ADOBE && span_starts_with(data, "Adobe")) {
        j->has_adobe = true;
        keep_segment(j, data);
    }
    return true;
}

static bool read_segment(jpeg *j, uint32_t marker, span data) {
    switch (marker) {
    case SOF_BASELINE:
    case SOF_EXTENDED:
    case SOF_PROGRESSIVE:
        keep_segment(j, data);
        j->frame.is_progressive = marker == SOF_PROGRESSIVE;
        return jpeg_read_frame_header(j->decoder, &j->frame, data);
    case DQT:
        keep_segment(j, data);
        return jpeg_read_quantization_tables(j->decoder, &j->frame, data);
    case DHT:
        keep_segment(j, data);
        return jpeg_read_huffman_tables(j->decoder, &j->frame, data);
    case DRI:
        keep_segment(j, data);
        j->frame.restart_interval = bytes_big_endian(data, 0, 2);
        return data.length == 2 || decoder_fail(j->decoder, 0, "the restart interval is damaged");
    case SOS:
        keep_segment(j, data);
        return read_scan(j, data);
    default:
        return read_other_segment(j, marker, data);
    }
}

// Whether each component's first `coefficients` have been sent, down to bit `low_bit` or further.
static bool has_sent(const jpeg_frame *f, size_t coefficients, uint32_t low_bit) {
    bool has = f->component_count > 0;
    for (size_t i = 0; i < f->component_count * coefficients; i++) {
        has &= f->components[i / coefficients].low_bit[i % coefficients] <= low_bit;
    }
    return has;
}

// jpeg    = SOI segment* EOI
// segment = marker length data
//
// Reading stops once every bit has been sent: phones put more pictures, and even video, after that.
static bool read_segments(jpeg *j) {
    while (!has_sent(&j->frame, JPEG_BLOCK, 0)) {
        const uint32_t marker = jpeg_take_marker(&j->rest);
        if (marker == EOI) { // a progressive file may leave out the finest detail
            return has_sent(&j->frame, 1, JPEG_UNSENT - 1) ||
                   decoder_fail(j->decoder, 0, "it ends before its pixels");
        }
        if (marker >= RST0 && marker <= SOI) {
            continue; // these have no data
        }
        const uint32_t length = bytes_big_endian(j->rest, 0, 2);
        if (j->rest.length < MAX(length, 2)) {
            return decoder_fail_cut_short(j->decoder);
        }
        if (length < 2) {
            return decoder_fail(j->decoder, 0, "the length of a segment is damaged");
        }
        span data = span_take(&j->rest, length);
        span_take(&data, 2);
        if (!read_segment(j, marker, data)) {
            return false;
        }
    }
    return true;
}

static void store(image out, const jpeg_frame *f, orientation o, const uint8_t *rgba) {
    for (uint32_t row = 0; row < f->height; row++) {
        const uint32_t y = o.mirrors_y ? f->height - 1 - row : row;
        for (uint32_t column = 0; column < f->width; column++, rgba += 4) {
            const uint32_t x = o.mirrors_x ? f->width - 1 - column : column;
            image_column(&out, o.transposes ? y : x)[o.transposes ? x : y] =
                decoder_texel(rgba[0], rgba[1], rgba[2], UINT8_MAX);
        }
    }
}

static bool read_pixels(jpeg *j) {
    decoder *d = j->decoder;
    const jpeg_frame *f = &j->frame;
    const bool transposes = j->orientation.transposes;
    if (!decoder_begin(d, transposes ? f->height : f->width, transposes ? f->width : f->height,
                       UINT64_MAX)) {
        return false;
    }
    if (!d->storage) {
        return true; // stb_image reads every file that has passed the checks
    }
    if (f->component_count == 4 && !j->has_adobe) {
        append(j, adobe_cmyk, sizeof adobe_cmyk - 1);
    }
    append(j, ending, sizeof ending - 1);
    const uint8_t *rgba = stb_decode(d, &j->memory, (span){j->copy, j->copied});
    if (rgba) {
        store(d->picture, f, j->orientation, rgba);
    }
    return rgba;
}

bool jpeg_decode(decoder *d, span bytes) {
    if (bytes.length >= 2 && !span_starts_with(bytes, opening)) {
        return decoder_fail(d, 0, "it does not begin as a JPEG file does");
    }
    jpeg j = {.decoder = d, .memory = {.allocator = d->scratch->allocator}, .rest = bytes};
    j.copy = arena_alloc(&j.memory, bytes.length + sizeof adobe_cmyk + sizeof ending, 1);
    if (!j.copy) {
        return decoder_out_of_memory(d);
    }
    append(&j, opening, sizeof opening - 1);
    const bool decoded = read_segments(&j) && read_pixels(&j);
    arena_release(&j.memory);
    return decoded;
}

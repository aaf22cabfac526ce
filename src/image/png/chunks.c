#include "image/png/chunks.h"

#include <string.h>

#include "image/bytes.h"
#include "image/crc32.h"
#include "image/stb.h"

typedef struct chunk {
    span type, data;
    bool is_intact; // its CRC matches
} chunk;

typedef struct chunk_reader {
    decoder *decoder;
    png_file *file;
    span rest;
    bool has_palette;
    crc32_table crc;
} chunk_reader;

// chunk = length type data crc
// False if the file ends first. The type is then as much of it as there is.
static bool take_chunk(chunk_reader *r, chunk *c) {
    const uint32_t length = bytes_big_endian(span_take(&r->rest, 4), 0, 4);
    c->type = span_take(&r->rest, 4);
    c->data = span_take(&r->rest, length);
    const span crc = span_take(&r->rest, 4);
    const span covered = span_between(c->type.start, span_end(c->data));
    c->is_intact = crc32_of(&r->crc, covered) == bytes_big_endian(crc, 0, 4);
    return crc.length == 4;
}

static bool is_valid_depth(uint32_t color_type, uint32_t depth) {
    const bool is_packed = depth == 1 || depth == 2 || depth == 4;
    switch (color_type) {
    case 0:
        return is_packed || depth == 8 || depth == 16;
    case PNG_COLOR | PNG_INDEXED:
        return is_packed || depth == 8;
    case PNG_COLOR:
    case PNG_ALPHA:
    case PNG_COLOR | PNG_ALPHA:
        return depth == 8 || depth == 16;
    default:
        return false;
    }
}

// IHDR = width height depth color_type compression filtering interlacing
static bool read_header(chunk_reader *r, span data) {
    png_file *f = r->file;
    if (f->width > 0 || data.length != 13 || bytes_big_endian(data, 10, 2) != 0 ||
        bytes_at(data, 12) > 1) {
        return decoder_fail(r->decoder, 0, "its IHDR chunk is repeated or malformed");
    }
    f->width = bytes_big_endian(data, 0, 4);
    f->height = bytes_big_endian(data, 4, 4);
    f->depth = bytes_at(data, 8);
    f->color_type = bytes_at(data, 9);
    f->is_interlaced = bytes_at(data, 12) == 1;
    if (f->width == 0 || f->height == 0) {
        return decoder_fail(r->decoder, 0, "it has no pixels");
    }
    return is_valid_depth(f->color_type, f->depth) ||
           decoder_fail(r->decoder, 0, "PNG has no colour type %u with a bit depth of %u",
                        f->color_type, f->depth);
}

static bool read_palette(chunk_reader *r, span data) {
    png_file *f = r->file;
    const bool is_indexed = f->color_type & PNG_INDEXED;
    const bool is_well_formed = data.length % 3 == 0 && data.length <= 3 * 256;
    if (r->has_palette || (is_indexed && !is_well_formed) ||
        (f->color_type & PNG_COLOR && data.length == 0)) {
        return decoder_fail(r->decoder, 0, "its PLTE chunk is repeated or malformed");
    }
    r->has_palette = true;
    if (is_indexed) {
        f->palette = span_take(&data, (size_t)3 << f->depth);
    } else if (f->color_type & PNG_COLOR && is_well_formed) {
        f->transparency.length = 0; // it counts only after the palette
    }
    return true;
}

// The first one that suits the colour type counts.
static void read_transparency(png_file *f, span data) {
    const bool suits = f->color_type & PNG_INDEXED ? data.length <= f->palette.length / 3
                                                   : data.length == 2 * png_channels(f);
    if (suits && !(f->color_type & PNG_ALPHA) && !f->transparency.start && data.length > 0) {
        f->transparency = data;
    }
}

// A type that starts with a capital is critical. Others may be unknown, or even damaged.
static bool read_chunk(chunk_reader *r, const chunk *c) {
    const char *type = c->type.start;
    const bool is_critical = to_lower(type[0]) != type[0];
    if (!is_letter(type[0]) || !is_letter(type[1]) || !is_letter(type[2]) || !is_letter(type[3])) {
        return decoder_fail(r->decoder, 0, "the name of a chunk is damaged");
    }
    if (is_critical && !c->is_intact) {
        return decoder_fail(r->decoder, 0, "its %.4s chunk is damaged: the CRC is wrong", type);
    }
    if (span_equals(c->type, "IHDR")) {
        return read_header(r, c->data);
    }
    if (!is_critical && !span_equals(c->type, "tRNS")) {
        return true;
    }
    if (span_equals(c->type, "CgBI")) {
        return decoder_fail(r->decoder, 0, "it is in Apple's variant of PNG, made for iOS apps");
    }
    if (r->file->width == 0) {
        return decoder_fail(r->decoder, 0, "it has no IHDR chunk before %.4s", type);
    }
    if (span_equals(c->type, "PLTE")) {
        return read_palette(r, c->data);
    }
    if (is_critical) {
        return decoder_fail(r->decoder, 0, "it has the chunk %.4s where IDAT should be", type);
    }
    if (c->is_intact) {
        read_transparency(r->file, c->data);
    }
    return true;
}

// A fault here is only noted, since the pixels may all lie before it.
static bool join_data(chunk_reader *r, arena *memory) {
    char *stream = arena_alloc(memory, r->rest.length + INFLATE_PADDING, 1);
    if (!stream) {
        return decoder_out_of_memory(r->decoder);
    }
    png_file *f = r->file;
    f->stream = (span){stream, 0};
    for (chunk c; !f->why_stream_ends;) {
        const bool is_whole = take_chunk(r, &c);
        if (c.type.length == 4 && !span_equals(c.type, "IDAT")) {
            break;
        }
        if (!is_whole) {
            f->why_stream_ends = "the file is cut short";
        } else if (!c.is_intact) {
            f->why_stream_ends = "an IDAT chunk is damaged: the CRC is wrong";
        } else {
            memcpy(stream + f->stream.length, c.data.start, c.data.length);
            f->stream.length += c.data.length;
        }
    }
    memset(stream + f->stream.length, 0, INFLATE_PADDING);
    return true;
}

static bool is_at_data(span rest) {
    span_take(&rest, 4);
    return span_starts_with(rest, "IDAT");
}

// png = signature IHDR [PLTE] [tRNS] IDAT+ IEND
bool png_read_chunks(decoder *d, span bytes, arena *memory, png_file *f) {
    static const char signature[] = "\x89PNG\r\n\x1A\n";
    *f = (png_file){0};
    chunk_reader r = {.decoder = d, .file = f, .rest = bytes};
    const span start = span_take(&r.rest, sizeof signature - 1);
    if (start.length > 0 && memcmp(start.start, signature, start.length) != 0) {
        return decoder_fail(d, 0, "it does not begin as a PNG file does");
    }
    crc32_prepare(&r.crc);
    while (f->width == 0 || !is_at_data(r.rest)) {
        chunk c;
        if (!take_chunk(&r, &c)) {
            return decoder_fail_cut_short(d);
        }
        if (!read_chunk(&r, &c)) {
            return false;
        }
    }
    if (f->color_type & PNG_INDEXED && !r.has_palette) {
        return decoder_fail(d, 0, "it has no PLTE chunk, which holds its colours");
    }
    return decoder_check_size(d, f->width, f->height) && join_data(&r, memory);
}

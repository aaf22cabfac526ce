// Reads the chunks of a PNG file. What is refused and what is passed over is as in libpng 1.6.
#pragma once

#include "image/decoder.h"

// The bits of a colour type.
enum { PNG_INDEXED = 1, PNG_COLOR = 2, PNG_ALPHA = 4 };

typedef struct png_file {
    uint32_t width, height;
    uint32_t depth; // bits a sample
    uint32_t color_type;
    bool is_interlaced;
    span palette;      // PLTE: red, green and blue for each index
    span transparency; // tRNS: an alpha for each index, or the one colour that is transparent
    span stream;       // the IDAT chunks, joined and padded for stb_inflate
    const char *why_stream_ends; // the fault to report if the pixels need more of it; may be NULL
} png_file;

static inline uint32_t png_channels(const png_file *f) {
    const bool has_rgb = (f->color_type & (PNG_COLOR | PNG_INDEXED)) == PNG_COLOR;
    return (has_rgb ? 3u : 1u) + (f->color_type & PNG_ALPHA ? 1u : 0u);
}

// Checks the size against the limits before `memory` is used. The spans point into it or `bytes`.
bool png_read_chunks(decoder *d, span bytes, arena *memory, png_file *f);

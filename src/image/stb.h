// All our calls into stb_image. It trusts its input too far, so it is never given a user's
// JPEG or BMP file: the caller checks the file, and writes a plain copy for it to read.
#pragma once

#include "image/decoder.h"

// Four bytes a pixel, row by row from the top. All memory comes from `memory`, the result's too.
// On failure it returns NULL, and the decoder's outcome says why.
const uint8_t *stb_decode(decoder *d, arena *memory, span plain_file);

enum {
    INFLATE_PADDING = 16, // zeros that must follow a stream, since stb_image reads ahead
    INFLATE_SLACK =
        1 << 16, // more than the longest stored block, which is written whole or not at all
};

typedef struct inflated {
    size_t read; // more than the stream's length if it is cut short
    size_t written;
} inflated;

// Decompresses a zlib stream as far as its checksum, its first fault or the end of the room.
inflated stb_inflate(span stream, uint8_t *out, size_t room);

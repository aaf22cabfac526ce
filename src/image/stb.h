// All our calls into stb_image. It trusts its input too far, so it is never given a user's
// JPEG or BMP file: the caller checks the file, and writes a plain copy for it to read.
#pragma once

#include "image/decoder.h"

// Four bytes a pixel, row by row from the top. All memory comes from `memory`, the result's too.
// On failure it returns NULL, and the decoder's outcome says why.
const uint8_t *stb_decode(decoder *d, arena *memory, span plain_file);

typedef enum inflate_result {
    INFLATE_DONE,
    INFLATE_FULL, // the stream goes on; less than INFLATE_SLACK bytes of the room are unfilled
    INFLATE_DAMAGED,
} inflate_result;

enum { INFLATE_SLACK = 1 << 16 }; // more than the longest stored block

// Decompresses a zlib stream, without checking its checksum. `*size` is the room in `out`, and
// becomes the length of the data if the result is INFLATE_DONE.
inflate_result stb_inflate(span stream, uint8_t *out, size_t *size);

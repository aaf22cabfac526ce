// The file formats of textures: their names, extensions and decoders.
#pragma once

#include "image/decoder.h"

typedef enum image_format {
    IMAGE_XPM,
    IMAGE_XPM42,
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_BMP,
    IMAGE_UNKNOWN,
} image_format;

typedef struct image_codec {
    const char *name;          // as decoder_guess_format gives it
    const char *extensions[2]; // the usual one first; the second may be NULL
    bool (*decode)(decoder *d, span bytes);
} image_codec;

extern const image_codec image_codecs[IMAGE_UNKNOWN];

// By the extension, in any letter case.
image_format image_format_of_path(span path);

// By the file's first bytes. An XPM file need not announce itself, and is then unknown.
image_format image_format_of_contents(span bytes);

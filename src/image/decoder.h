// What the image decoders have in common. Each calls decoder_begin, and then fills in the image.
#pragma once

#include "base/macros.h"
#include "base/span.h"
#include "image/image.h"

typedef enum decode_result {
    DECODE_OK,
    DECODE_INVALID,
    DECODE_TOO_LARGE,
    DECODE_NO_MEMORY,
} decode_result;

// How decoding ended, which is all that a checker needs to remember of a file.
typedef struct decode_outcome {
    decode_result result;
    uint32_t width, height; // 0 if the file does not get as far as saying
    uint32_t line;          // of the fault, in a format that has lines
    char message[256];      // long enough for any of them
    char help[160];         // empty if there is no particular remedy
} decode_outcome;

typedef struct decoder {
    arena *storage; // for the image; if NULL, the file is checked and nothing is kept
    arena *scratch;
    uint64_t pixels_allowed;
    image picture; // without texels if nothing is kept
    decode_outcome outcome;
} decoder;

bool xpm_decode(decoder *d, span bytes);
bool xpm42_decode(decoder *d, span bytes);
bool png_decode(decoder *d, span bytes);
bool jpeg_decode(decoder *d, span bytes);
bool bmp_decode(decoder *d, span bytes);

// The format that a file's first bytes announce, such as "PNG" or "JPEG". NULL if none.
const char *decoder_guess_format(span bytes);

// "a" or "an", to go before the name of a format. A name in capitals is read letter by letter.
const char *decoder_format_article(const char *format);

// These return false when decoding must stop.
//
// decoder_check_size holds a size against the limits. decoder_begin also allocates the image.
// `max_pixels` is the most that the rest of the file could hold. A file that claims more must
// fail, so no image is allocated, and it is read only to locate the fault.
bool decoder_check_size(decoder *d, uint32_t width, uint32_t height);
bool decoder_begin(decoder *d, uint32_t width, uint32_t height, uint64_t max_pixels);
PRINTF_LIKE(3) bool decoder_fail(decoder *d, uint32_t line, const char *format, ...);
bool decoder_fail_cut_short(decoder *d);
bool decoder_out_of_memory(decoder *d);

// A file's pixel is opaque or transparent, whichever its alpha is nearer to.
static inline texel decoder_texel(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
    return alpha < 128 ? TEXEL_TRANSPARENT : red << 16 | green << 8 | blue;
}

// Adds to the help of the latest fault.
PRINTF_LIKE(2) void decoder_advise(decoder *d, const char *format, ...);

// The arguments for "%u thing%s".
#define WITH_PLURAL(count) (count), (count) == 1 ? "" : "s"

typedef struct short_quote {
    char text[64];
} short_quote;

// A file's bytes, short enough for a message. If there are too many, it ends in "..." after a
// whole character.
short_quote decoder_quote(span bytes);

// The first string of an XPM file, which says how to read the others.
#pragma once

#include "image/decoder.h"
#include "image/xpm_lexer.h"

typedef struct xpm_header {
    uint32_t width, height, color_count, key_length;
} xpm_header;

bool xpm_header_parse(span string, xpm_header *h);

// A wrong header makes decoding fail on a line that is right. So after a failure this works out
// the header from the other strings, and if the two disagree, reports that in place of the
// decoder's fault. The latest token of `text` must be the header.
void xpm_header_diagnose(decoder *d, xpm_lexer text, xpm_header written);

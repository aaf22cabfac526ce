// Turns the decompressed rows of a PNG file into texels. Samples are used as they are stored, with
// no gamma and no colour profile.
#pragma once

#include "image/png/chunks.h"

// The size of all the rows, each with the byte that names its filter.
uint64_t png_rows_size(const png_file *f);

// Undoes the filters in place, and fills the decoder's image if it has one.
bool png_read_rows(decoder *d, const png_file *f, uint8_t *rows);

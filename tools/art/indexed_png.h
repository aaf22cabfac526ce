// Writes a PNG file with a palette of just the colours that the image uses.
#ifndef ART_INDEXED_PNG_H
#define ART_INDEXED_PNG_H

#include "canvas.h"

#include <stdbool.h>
#include <stdio.h>

/// On failure, such as more than 256 colours, says why on stderr and returns false.
bool indexed_png_write(FILE *file, const char *path, const canvas *c);

#endif

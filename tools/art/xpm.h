// Saves a canvas as XPM: picks its palette, and hands it to the library's writer.
#ifndef ART_XPM_H
#define ART_XPM_H

#include "canvas.h"

#include <stdbool.h>
#include <stdio.h>

/// Writes `c`, which is opaque, as a C array called `name`. On failure errno says why.
bool xpm_write(FILE *file, const char *name, const canvas *c);

#endif

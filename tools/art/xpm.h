// XPM3 in its plainest form, which MiniLibX reads too: two characters a pixel, #RRGGBB colours.
#ifndef ART_XPM_H
#define ART_XPM_H

#include "canvas.h"

#include <stdio.h>

/// Writes `c`, which is opaque, as a C array called `name`. A failure is left in the error flag of
/// `file`.
void xpm_write(FILE *file, const char *name, const canvas *c);

#endif

// Writes a finished canvas to a file.
#ifndef ART_OUTPUT_H
#define ART_OUTPUT_H

#include "canvas.h"

#include <stdbool.h>

typedef enum { FORMAT_PNG, FORMAT_XPM } format;

/// Writes `root`/`folder`/`name`.png or .xpm, making the folders it needs. The file is replaced
/// whole or not at all. On failure, says why on stderr and returns false.
bool output_save(const char *root, const char *folder, const char *name, format kind,
                 const canvas *c);

#endif

// Puts finished art on the disk.
#ifndef ART_OUTPUT_H
#define ART_OUTPUT_H

#include "canvas.h"

#include <stdbool.h>

/// Writes `root`/`folder`/`name`.xpm, making the folders it needs. The file is replaced whole or
/// not at all. On failure, says why on stderr and returns false.
bool output_save(const char *root, const char *folder, const char *name, const canvas *c);

#endif

// Writes a game to a .save file. docs/saves.md has the format.
#pragma once

#include "common/files/output_file.h"

// Whether a file is named like a save.
bool save_file_is_named(const char *path);

// As `output_file_reserve`, but the only file that it will replace is a save that can be read.
bool save_file_reserve(output_file *file, const char *name);

// The caller commits the file.
bool save_file_write(output_file *file, const cub_game *game);

// The text of a settings file, which docs/settings.md describes.
#pragma once

#include "cub3d.h"
#include "diag/diag.h"

#define SETTINGS_SIGNATURE "cub3D-settings"
enum { SETTINGS_VERSION = 1 };

// Gives the defaults, changed by each line that has no fault.
cub_settings settings_file_read(diag *d, const char *path, span bytes);

// The settings must be valid. False if the sink fails.
bool settings_file_write(const cub_settings *s, cub_sink sink);

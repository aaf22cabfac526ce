// The user's settings file. docs/settings.md has its format.
#pragma once

#include "cub3d.h"

typedef enum settings_outcome {
    SETTINGS_OK,
    SETTINGS_DAMAGED,    // or from a newer release; the report says which
    SETTINGS_UNREADABLE, // errno says why
    SETTINGS_UNWRITABLE, // and the terminal has been told why
    SETTINGS_NO_HOME,
} settings_outcome;

// `*settings` is usable whatever the outcome. It is no fault if there is no file. It prints
// nothing.
settings_outcome settings_file_load(cub_settings *settings, cub_report *report);

// Reads the file again, and makes in it only the changes that lead from `before` to `after`. A file
// that cannot be read is left alone.
settings_outcome settings_file_update(const cub_settings *before, const cub_settings *after,
                                      cub_report *report);

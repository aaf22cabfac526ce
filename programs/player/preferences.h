// The settings of this run: those of the file, under the options of the command line. Only what
// the player then changes is stored.
//
// A call that returns a string gives NULL, or a sentence for the player about a fault of the file.
// The terminal has then been told more.
#pragma once

#include "player/storage/settings_file.h"
#include "player/window.h"

typedef struct preferences {
    cub_settings now;
    cub_settings stored; // `now`, as it was when it was last loaded or stored
    bool has_changed;    // since the last attempt to store it
    cub_report *report;
    settings_outcome outcome, told;
    int error; // for SETTINGS_UNREADABLE
} preferences;

// It prints nothing. Release them whatever the outcome.
void preferences_load(preferences *p, cub_renderer_options frame, const window_options *options);
void preferences_release(preferences *p);

// Tells of a fault that the latest load or store found, unless that has been told already.
const char *preferences_tell(preferences *p);

// Does nothing unless `has_changed` has been set.
const char *preferences_store(preferences *p);

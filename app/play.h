// The options of playing, for the commands that play a scene of their own choosing.
#pragma once

#include "command.h"
#include "window/window.h"

typedef struct play_settings {
    bool save;
    const char *record;
    window_options window;
} play_settings;

extern const option play_options[];

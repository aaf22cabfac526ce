// The options of playing, for the commands that play a scene of their own choosing.
#pragma once

#include "common/cli/difficulty_option.h"
#include "cub3D/commands/commands.h"
#include "player/window.h"

typedef struct play_settings {
    bool save;
    const char *record;
    difficulty_choice difficulty;
    window_options window;
} play_settings;

extern const option play_options[];

// The name of an option that was given, and that starts the game at once. NULL if there is none.
const char *play_option_against_title(const play_settings *s);

// The settings other than bindings. One table drives their reading, writing and range checks.
#pragma once

#include "base/fixed.h"
#include "cub3d.h"

typedef enum setting_id {
    SETTING_SENSITIVITY,
    SETTING_INVERTED_LOOK,
    SETTING_SOUND_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_FOV,
    SETTING_FULL_SCREEN,
    SETTING_LESS_FLASHING,
    SETTING_LESS_BOBBING,
    SETTING_COUNT
} setting_id;

// Every value is handled in millionths. A switch that is on is SETTING_ONE.
enum { SETTING_ONE = CELL };

typedef enum setting_type { SETTING_DECIMAL, SETTING_INTEGER, SETTING_SWITCH } setting_type;

typedef struct setting_def {
    const char *name, *comment;
    setting_type type;
    size_t offset; // in a cub_settings
    fixed least, most, initial;
} setting_def;

extern const setting_def setting_defs[SETTING_COUNT];

// The value must be in its range.
fixed setting_get(const cub_settings *s, setting_id which);
void setting_set(cub_settings *s, setting_id which, fixed value);

typedef struct setting_words {
    char text[24];
} setting_words;

// As the file spells it, such as "1.25" or "on".
setting_words setting_spell(setting_id which, fixed value);

cub_settings settings_default(void);
bool settings_are_valid(const cub_settings *s);

#include "settings/values.h"

#include <stdio.h>

#include "settings/bindings.h"

#define NUMBER(type, member, least, most, initial)                                                 \
    (type), offsetof(cub_settings, member), (fixed)((least)*SETTING_ONE),                          \
        (fixed)(most)*SETTING_ONE, (fixed)(initial)*SETTING_ONE
#define SWITCH(member) NUMBER(SETTING_SWITCH, member, 0, 1, 0)

const setting_def setting_defs[SETTING_COUNT] = {
    [SETTING_SENSITIVITY] = {"sensitivity", "of the mouse, from 0.01 to 100",
                             NUMBER(SETTING_DECIMAL, sensitivity, 0.01, 100, 1)},
    [SETTING_INVERTED_LOOK] = {"inverted-look", "on: push forward to look down",
                               SWITCH(inverted_look)},
    [SETTING_SOUND_VOLUME] = {"sound-volume", "from 0 to 100",
                              NUMBER(SETTING_INTEGER, sound_volume, 0, 100, 100)},
    [SETTING_MUSIC_VOLUME] = {"music-volume", "from 0 to 100",
                              NUMBER(SETTING_INTEGER, music_volume, 0, 100, 100)},
    [SETTING_FOV] = {"fov", "the horizontal field of view, from 1 to 179 degrees",
                     NUMBER(SETTING_DECIMAL, fov, 1, 179, 80)},
    [SETTING_FULL_SCREEN] = {"full-screen", "on or off", SWITCH(full_screen)},
    [SETTING_LESS_FLASHING] = {"less-flashing", "on: blows, pickups and shots do not flash",
                               SWITCH(less_flashing)},
    [SETTING_LESS_BOBBING] = {"less-bobbing", "on: the weapon and the view do not sway",
                              SWITCH(less_bobbing)},
};

static double member_value(const cub_settings *s, const setting_def *def) {
    const void *member = (const char *)s + def->offset;
    return def->type == SETTING_DECIMAL   ? *(const double *)member
           : def->type == SETTING_INTEGER ? (double)*(const uint32_t *)member
                                          : (double)*(const bool *)member;
}

fixed setting_get(const cub_settings *s, setting_id which) {
    return fixed_from_double(member_value(s, &setting_defs[which]));
}

void setting_set(cub_settings *s, setting_id which, fixed value) {
    const setting_def *def = &setting_defs[which];
    void *member = (char *)s + def->offset;
    if (def->type == SETTING_DECIMAL) {
        *(double *)member = (double)value / SETTING_ONE;
    } else if (def->type == SETTING_INTEGER) {
        *(uint32_t *)member = (uint32_t)(value / SETTING_ONE);
    } else {
        *(bool *)member = value != 0;
    }
}

// "%g" would write a comma in some locales.
setting_words setting_spell(setting_id which, fixed value) {
    setting_words words;
    if (setting_defs[which].type == SETTING_SWITCH) {
        snprintf(words.text, sizeof words.text, "%s", value ? "on" : "off");
        return words;
    }
    int end = snprintf(words.text, sizeof words.text, "%d.%06d", (int)(value / SETTING_ONE),
                       (int)(value % SETTING_ONE));
    while (words.text[end - 1] == '0') {
        end--;
    }
    words.text[words.text[end - 1] == '.' ? end - 1 : end] = '\0';
    return words;
}

cub_settings settings_default(void) {
    cub_settings s = {0};
    bindings_reset(&s);
    for (setting_id which = 0; which < SETTING_COUNT; which++) {
        setting_set(&s, which, setting_defs[which].initial);
    }
    return s;
}

bool settings_are_valid(const cub_settings *s) {
    for (const setting_def *def = setting_defs; def < setting_defs + SETTING_COUNT; def++) {
        const double value = member_value(s, def);
        // Written so that NaN fails.
        if (!(value >= (double)def->least / SETTING_ONE &&
              value <= (double)def->most / SETTING_ONE)) {
            return false;
        }
    }
    return bindings_are_valid(s);
}

// A theme is the look of one level: its images, light, music and words.
#pragma once

#include <stdbool.h>

#include "generate/rng.h"

// The kinds of room that suit a theme.
enum {
    STYLE_HALL = 1,
    STYLE_YARD = 2,
    STYLE_CAVE = 4,
    STYLE_POOL = 8,
    STYLE_PALACE = 16,
    STYLE_RUIN = 32, // only of a prefab: among yards, it may lose its roof
};

enum { THEME_TITLES = 4 };

typedef struct look_image {
    const char *name, *properties;
} look_image;

// An image is named by its path in the stock, without the extension.
typedef struct theme {
    const char *titles[THEME_TITLES];
    const char *inscription; // for the sign at the start
    unsigned styles;
    bool has_lava;        // in place of water
    char favourite_enemy; // met more often here
    const char *wall, *secret, *pier, *riser;
    const char *floor, *inlay, *ceiling, *paving, *sky;
    look_image ornament, tall_ornament, lamp, statue, clutter, litter;
    const char *ambient, *fog, *music;
} theme;

typedef struct level_theme {
    const theme *look;
    const char *title;
} level_theme;

// The journey starts out of doors. No theme returns until all have been seen, and no title does.
void themes_choose(rng *random, level_theme *levels, int count);

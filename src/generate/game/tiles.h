// The characters of a generated game's maps. Each has one role on every level, and the level's
// theme gives it a look.
#pragma once

#include <stdbool.h>

#include "base/string_builder.h"
#include "generate/game/story.h"
#include "generate/game/themes.h"

enum {
    // Declared by each level.
    MARK_WALL = '1',
    MARK_ORNAMENT = 'H', // a wall that looks right only when it is 1 high
    MARK_TALL_ORNAMENT = 'O',
    MARK_PIER = 'I',
    MARK_SIGN = 'i',
    MARK_SECRET = 'Z',
    MARK_FLOOR = '0',
    MARK_INLAY = '%',
    MARK_STEP = '=',
    MARK_WATER = '~',
    MARK_LAVA = '^',
    MARK_PAVING = '.',
    MARK_GRASS = ',',
    MARK_OUTDOOR_INLAY = ';',
    MARK_OUTDOOR_STEP = '-',
    MARK_POND = 'w',
    MARK_LAMP = 't',
    MARK_STATUE = 'V',
    MARK_CLUTTER = 'u',
    MARK_LITTER = '/',
    MARK_EXIT = 'X',

    // Declared by the game's legend.
    MARK_DOOR = 'D',
    MARK_RED_DOOR = 'R',
    MARK_BLUE_DOOR = 'B',
    MARK_GOLD_DOOR = 'Y',
    MARK_LEVER = 'L',
    MARK_GATE = 'G',
    MARK_PLATE = '_',
    MARK_SHORTCUT = 'U',
    MARK_GALE = 'F',
    MARK_BOSS = 'K',
    MARK_BOSS_DOOR = 'Q',
    MARK_LIFT = '!',
    MARK_HIGH_LIFT = '|',
    MARK_TELEPORTER = '@',
    MARK_PORTAL = 'P',
    MARK_WINDOW = '#',
    MARK_ARCADE = 'n',
    MARK_MIRROR = 'M',
    MARK_BRAZIER = 'f',
    MARK_LANTERN = 'l',
    MARK_CHANDELIER = 'c',
    MARK_GRAND_CHANDELIER = 'C',
    MARK_TREE = 'o',
    MARK_CYPRESS = 'p',
    MARK_BUSH = 'v',
    MARK_TURRET = 'T',

    // Declared by stock:cast/cast.legend.
    MARK_GUARD = 'g',
    MARK_GARGOYLE = 'b',
    MARK_CULTIST = 'm',
    MARK_EYE = 'e',
    MARK_CROSSBOW = 'x',
    MARK_CANNON = 'z',
    MARK_VIAL = '+',
    MARK_POTION = 'h',
    MARK_QUIVER = 'a',
    MARK_ARMOUR = 'A',
    MARK_COINS = '$',
    MARK_TREASURE = '?',
    MARK_RED_KEY = 'r',
    MARK_BLUE_KEY = 'k',
    MARK_GOLD_KEY = 'y',
};

// Whether the tile fills its cell, and so has no floor.
bool tiles_is_wall(char tile);

// The whole legend that a game's levels share.
void tiles_write_legend(text *out, const story *tale);

// The elements and TILE lines that give a level its look, for the characters in `map`.
void tiles_write_theme(text *out, const theme *look, const char *map);

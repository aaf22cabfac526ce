// Finds out which other characters a program takes in a map.
#pragma once

#include "tester/checks/bonus/clip.h"
#include "tester/checks/bonus/tile.h"

enum { MAX_TILES = 5 };

// It starts as zeros, and is filled by the first check that needs it.
typedef struct tile_survey {
    bool made;
    bool sees_hall; // through an empty doorway
    clip empty[2];  // that doorway, looking north and west
    size_t count;
    tile tiles[MAX_TILES]; // those of the usual characters that the program plays
    tile fatal;            // the first that makes it crash or hang, or zeros
    bool hung;
} tile_survey;

// Films the empty doorway, once. NULL if it does not play.
const clip *tile_survey_empty(tile_survey *survey, suite *s, bool faces_west);

// Tries the usual characters, once.
void tile_survey_make(tile_survey *survey, suite *s);
void tile_survey_release(tile_survey *survey);

// Finds the scene in which the program plays a character that the user has named. If there is none,
// it records a failure of the check and returns false.
bool tile_find_named(tile_survey *survey, suite *s, const char *check, tile *which);

void check_characters(suite *s, tile_survey *survey);

// Learns the program's habits from the plain scene, the first time that a check needs them.
#pragma once

#include "tester/suite.h"

typedef enum need {
    NEED_ENDING, // it ends or plays, without crashing, so that a crash elsewhere means something
    NEED_PLAY,
    NEED_WALLS, // that we can read
} need;

// Whether the check is wanted and can be run. If it cannot, it is recorded as skipped.
bool check_begins(suite *s, const char *name, need n);

// Builds the program's profile from the plain scene, the first time that a check needs it.
#pragma once

#include "tester/suite.h"

typedef enum requirement {
    REQUIRES_ENDING, // it ends or plays, without crashing, so that a crash elsewhere means
                     // something
    REQUIRES_PLAY,
    REQUIRES_WALLS, // that we can read
} requirement;

// Whether the check is wanted and can be run. If it cannot, it is recorded as skipped.
bool check_begins(suite *s, const char *name, requirement n);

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

// If the program's form has any of these traits, records the check as skipped and returns true. It
// is for a check that would only find the same fault again.
bool form_rules_out(suite *s, const char *name, uint32_t traits);

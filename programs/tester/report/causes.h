// Groups the failures by what the student must mend, since one slip can fail dozens of checks.
#pragma once

#include "tester/results.h"

typedef struct cause {
    const result *first; // it stands for the others
    size_t count;
} cause;

typedef struct causes {
    cause all[MAX_RESULTS]; // the gravest first, and otherwise in the order of the checks
    size_t count;
} causes;

void causes_find(const results *r, causes *out);

bool cause_covers(const cause *c, const result *one);

// Such as "crash" or "leak".
const char *gravity_name(gravity g);

// Its own words if it has any, or else the name of its check.
const char *cause_title(const cause *c);

// What the checks of a project share: when one can run, and how a tool's failure is told.
#pragma once

#include "tester/suite.h"

typedef enum project_need { NEEDS_NOTHING, NEEDS_PROGRAM, NEEDS_SOURCES } project_need;

// Whether the check is wanted and can be run. If it cannot, it is recorded as skipped.
bool project_check_begins(suite *s, const char *name, project_need need);

// Many Makefiles download their library, and it is not their fault if that cannot be done here.
bool lacked_network(const child *make);

// Such as "make re fails: " and the line that says why. `target` may be NULL.
sentence describe_make_failure(const child *make, const char *target);

// Records a verdict, with the start of the tool's errors, or else of its output.
result *record_tool(suite *s, const char *name, verdict v, sentence detail, const child *tool);

bool lacks_rule(const child *make, const char *target);

// Runs make. If that fails, it records why.
bool rule_works(suite *s, const char *name, const char *target);

// Records a pass with the words `right`, or a failure with the words `wrong`.
void record_either(suite *s, const char *name, bool passed, const char *right, const char *wrong);

// Copies a project so that building the copy cannot reach back into the original.
#pragma once

#include <stdbool.h>

enum { COPY_MAX_FILES = 100000, COPY_MAX_MIB = 2048 };

// Both paths are real, and `to` does not exist yet. What an earlier build left is not copied, so
// that the copy builds as a fresh clone would. Returns false after saying why.
bool project_copy(const char *from, const char *to);

// The names in a folder, sorted so that those like a given one are found without comparing it with
// them all. Thousands of scenes in one folder may each look for a file that is not there.
#pragma once

#include "format/files/file.h"

// Calls `visit` with every name that differs from `typed` in letter case alone, and with those that
// begin or end most like it. In a folder of up to 128 names, that is all of them. A name is given
// once.
void folder_visit_similar(loader *l, const char *folder, span typed,
                          void (*visit)(void *, const char *), void *visitor);

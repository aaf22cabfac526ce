// Legends: files of elements that scenes share. `USE` opens one, and its lines are read before the
// line after the `USE`. The open ones form a stack, so nesting needs no recursion.
#pragma once

#include "format/loader.h"

// For a `USE` line.
void legends_use(loader *l, place path);

// For a legend that the caller names, from the working directory.
void legends_use_given(loader *l, const char *path);

// The next line of the innermost legend that has one, and a cursor after that line. False once all
// are finished.
bool legends_next_line(loader *l, place *whole, lines *after);

// Whether one file uses the other, directly or through more legends. Both have been read whole.
bool legends_is_user_of(const source *user, const source *used);

// What a line or a value looks like, for when it is not valid and its author's intent must be
// guessed.
#pragma once

#include "base/span.h"

// Whether the first character that is not blank is 0 or 1.
bool line_shape_starts_with_cell(span line);

// Whether it has three different letters side by side, as words do and rows of cells seldom do.
bool line_shape_has_word(span line);

// As "floor.tga" does, and "1.5" does not.
bool line_shape_ends_in_extension(span value);

// Whether it ends in an extension, or has a slash before a letter.
bool line_shape_is_path(span value);

// The line that opens or closes a block of code in Markdown, made of `mark`.
bool line_shape_is_fence(span line, char mark);

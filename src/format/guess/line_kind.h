// What one line of a faulty scene looks like, by itself.
#pragma once

#include "base/span.h"

typedef enum line_kind {
    LINE_ROW,
    LINE_OTHER_ROW,       // of a second map or a banner
    LINE_ELEMENT,         // or a comment
    LINE_UNKNOWN_ELEMENT, // a word, and then a path or a colour
    LINE_WORDS,
    LINE_LAYERS, // a heading, which stands for all the lines of its layers
} line_kind;

// For a line that is not blank. Whatever may be a row is LINE_OTHER_ROW, since only the lines round
// it can tell more.
line_kind line_kind_of(span content);

// Whether it starts with a known identifier, or with the `#` of a comment.
bool line_kind_is_element(span content);

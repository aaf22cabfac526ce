// Characters that word processors, chat programs and web pages put in place of plain ones.
#pragma once

#include "base/string_builder.h"

typedef enum lookalike_kind {
    LOOKALIKE_NO_BREAK_SPACE,
    LOOKALIKE_NARROW_SPACE,
    LOOKALIKE_OTHER_SPACE,
    LOOKALIKE_ZERO_WIDTH_SPACE,
    LOOKALIKE_OTHER_INVISIBLE,
    LOOKALIKE_CURLY_QUOTE,
    LOOKALIKE_ANGLE_QUOTE,
    LOOKALIKE_DASH,
    LOOKALIKE_FULL_WIDTH,
    LOOKALIKE_LETTER,
    LOOKALIKE_NONE
} lookalike_kind;

typedef struct lookalike {
    lookalike_kind kind;
    char plain; // the ASCII character that it stands for, or NUL if it is invisible
} lookalike;

// For one character, as utf8_take gives it. An ASCII character stands for itself.
lookalike lookalike_of(span character);

// The first look-alike in `s`, or the empty span at its end.
span lookalike_find(span s);

// Such as "a no-break space".
const char *lookalike_name(lookalike_kind kind);

// What to do about one, such as "type a plain space in its place".
const char *lookalike_remedy(lookalike_kind kind);

// Adds `s`, with the plain character in place of each look-alike.
void lookalike_add_plain(text *out, span s);

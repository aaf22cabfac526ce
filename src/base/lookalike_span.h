// Splits text as it looks on a screen: a look-alike counts as its plain character, and an invisible
// character as a blank. Otherwise these work like the functions of span.h.
#pragma once

#include "base/span.h"

// These take one character. `plain` lists ASCII characters.
bool lookalike_is_blank(span character);
bool lookalike_is_any(span character, const char *plain);

span lookalike_take_blanks(span *s);
span lookalike_take_until(span *s, const char *plain);
// Takes the blanks before the word too.
span lookalike_take_word(span *s);

span lookalike_trim(span s);
// The text inside a pair of quotes. It is all of `s` if there is no pair, or the pair is empty.
span lookalike_unquote(span s);

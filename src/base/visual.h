// Splits text as it looks on a screen: a look-alike counts as its plain character, and an invisible
// character as a blank. Otherwise these work like the functions of span.h.
#pragma once

#include "base/span.h"

// These take one character. `plain` lists ASCII characters.
bool visual_is_blank(span character);
bool visual_is_any(span character, const char *plain);

span visual_take_blanks(span *s);
span visual_take_until(span *s, const char *plain);
// Takes the blanks before the word too.
span visual_take_word(span *s);

span visual_trim(span s);
// The text inside a pair of quotes. It is all of `s` if there is no pair, or the pair is empty.
span visual_unquote(span s);

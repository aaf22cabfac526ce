// Decodes UTF-8 that may contain invalid bytes.
#pragma once

#include "base/span.h"

// What utf8_code gives for a byte that is not part of a character.
enum { UTF8_INVALID = -1 };

// Takes one character, or one stray byte.
span utf8_take(span *s);

// The code point of what utf8_take took.
int32_t utf8_code(span character);

// False for control characters, invisible characters and invalid bytes.
bool utf8_is_printable(span character);

// The number of characters and stray bytes.
size_t utf8_length(span s);

// Whether a file is text, and how its editor saved it.
#pragma once

#include "format/loader.h"

// Takes any byte order mark off the text, and undoes what pasting did to it. False if there is no
// text to read.
bool encoding_check(loader *l, source *s);

// Takes the byte order marks at the start, if there are any.
span encoding_take_bom(span *s);

// If the file is in a known format other than UTF-8 text, names that format and returns true.
bool encoding_reject_format(diag *d, const source *s, rule broken);

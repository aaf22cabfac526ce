// Finds what an editor, or copying and pasting, did to a demo.
#pragma once

#include "diag/diag.h"

// Names the first such cause, and returns false. Reading on would only report its effects.
bool plain_text_check(diag *d, const source *s);

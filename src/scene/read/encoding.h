// Whether a file is text, and how its editor saved it.
#pragma once

#include "scene/read/loader.h"

// Takes any byte order mark off the text. False if there is no text to read.
bool encoding_check(loader *l, source *s);

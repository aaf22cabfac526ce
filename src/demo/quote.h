// A path in a demo may hold any bytes. Most are written bare; the rest go in double quotes, with
// \xNN for a quote, a backslash and whatever is not printable.
#pragma once

#include "diag/diag.h"

// Adds to `path` what `rest` spells. If that is faulty, it says why and returns false.
bool quote_read(diag *d, place rest, text *path);

bool quote_write(span path, cub_sink sink);

// Numbers in the values of extensions.
#pragma once

#include "base/fixed.h"
#include "diag/diag.h"

// These read all of `value`. If it is faulty they say so, calling it `name`, and store nothing.
void number_read_integer(diag *d, place value, const char *name, uint32_t least, uint32_t most,
                         uint32_t *number);
void number_read_decimal(diag *d, place value, const char *name, fixed least, fixed most,
                         fixed *number);

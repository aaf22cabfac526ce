// Explains a stock path that names no file.
#pragma once

#include "format/files/file.h"

// Says why at `where`, under the rule `unreadable`. Returns the file that it suggests, or zeros.
file near_stock_reject(loader *l, span path, rule unreadable, place where);

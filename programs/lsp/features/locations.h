// The protocol's Locations. Each is NULL if there is no memory.
#pragma once

#include "lsp/workspace/workspace.h"

json_t *location_in_file(open_file *file, cub_extent extent);

// The declaration may be in a legend that the file uses.
json_t *location_of_declaration(open_file *file, const cub_declaration *d);

// The start of a file that the document of `from` names.
json_t *location_of_path(open_file *from, const char *path);

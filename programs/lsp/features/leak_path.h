// The path by which the player leaves an open map, as a diagnostic's related places.
#pragma once

#include "lsp/workspace/workspace.h"

// An array of DiagnosticRelatedInformation: the start, the turns and the hole, in walking order.
// NULL if the finding has no path.
json_t *leak_path_places(open_file *file, const cub_finding *finding);

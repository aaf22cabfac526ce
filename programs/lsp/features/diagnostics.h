// Findings as the protocol's diagnostics.
#pragma once

#include "lsp/rpc/outbox.h"
#include "lsp/workspace/workspace.h"

// Checks a file again, and keeps its diagnostics for the next publication.
void diagnostics_update(open_file *file);

// Sends those of each file that was edited, or whose diagnostics have changed.
void diagnostics_publish(workspace *w, outbox *out);

// Whether a finding of the file's document is in the file itself, and not in one that it names.
bool finding_is_own(const open_file *file, const cub_finding *finding);

// The Diagnostic for such a finding. NULL if there is no memory.
json_t *diagnostic_of_own(open_file *file, const cub_finding *finding);

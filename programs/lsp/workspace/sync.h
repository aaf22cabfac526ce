// The notifications that keep the workspace in step with the editor. Each returns what is wrong
// with its parameters, or NULL.
#pragma once

#include "lsp/rpc/outbox.h"
#include "lsp/workspace/workspace.h"

const char *sync_open(workspace *w, const json_t *params, outbox *out);
const char *sync_change(workspace *w, const json_t *params, outbox *out);
const char *sync_close(workspace *w, const json_t *params);

// `folders` is an array of WorkspaceFolder.
void sync_folders(workspace *w, const json_t *folders, bool are_added);

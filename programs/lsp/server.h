// A language server for scenes, legends and demos, on standard input and output.
#pragma once

#include "common/cli/command.h"

exit_status lsp_serve(const invocation *c);

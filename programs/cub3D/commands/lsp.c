// cub3D lsp: the language server.
#include "cub3D/commands/commands.h"
#include "lsp/server.h"

const command lsp_command = {
    .name = "lsp",
    .usage = "",
    .summary = "Serve an editor: findings as you type, fixes and completion.",
    .run = lsp_serve,
};

// cub3D lsp: the language server.
#include "common/errors.h"
#include "cub3D/commands/commands.h"
#include "lsp/server.h"

// Many clients pass --stdio to any server.
static const option options[] = {
    {"stdio", NULL, "talk on standard input and output, as it always does", option_take_flag, 0, 0},
    {0},
};

static exit_status serve(const invocation *c) {
    if (c->operand_count > 0) {
        fail("lsp takes no file, but was given '%s'", c->operands[0]);
        hint("the editor sends the files that it has open");
        return EXIT_WRONG_CALL;
    }
    return lsp_serve(c);
}

const command lsp_command = {
    .name = "lsp",
    .usage = "[--stdio]",
    .summary = "Serve an editor: findings as you type, fixes and completion.",
    .details = "An editor starts this, and speaks the Language Server Protocol to it about .cub,\n"
               ".legend and .demo files. The editor's setting cub3d.rules overrides --rules.\n",
    .options = options,
    .settings_size = sizeof(bool),
    .reads_scenes = true,
    .run = serve,
};

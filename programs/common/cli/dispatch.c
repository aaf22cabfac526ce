#include "common/cli/dispatch.h"

#include "common/cli/arguments.h"
#include "common/cli/help.h"
#include "common/errors.h"

exit_status dispatch(const command *chosen, const command *const *commands, size_t count, int argc,
                     char **argv) {
    exit_status status = EXIT_OK;
    invocation c;
    switch (arguments_parse(chosen, argc, argv, &c)) {
    case ARGUMENTS_RUN:
        status = chosen->run(&c);
        break;
    case ARGUMENTS_HELP:
        help_print(chosen, commands, count);
        break;
    case ARGUMENTS_VERSION:
        printf("cub3D %s\n", cub_version());
        break;
    case ARGUMENTS_WRONG:
        status = chosen->name[0] ? EXIT_WRONG_CALL : EXIT_FAILED; // play has no name
        break;
    }
    arguments_release(&c);
    return stdout_flush() ? status : EXIT_FAILED;
}

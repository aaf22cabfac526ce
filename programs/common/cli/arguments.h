// Parses a command line by a command's tables of options.
#pragma once

#include "common/cli/command.h"

typedef enum arguments_verdict {
    ARGUMENTS_RUN,
    ARGUMENTS_HELP,
    ARGUMENTS_VERSION,
    ARGUMENTS_WRONG, // and the user has been told why
} arguments_verdict;

// `argv[0]` is skipped. Release `c` whatever the verdict.
arguments_verdict arguments_parse(const command *chosen, int argc, char **argv, call *c);
void arguments_release(call *c);

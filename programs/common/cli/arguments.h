// Parses a command line by a command's tables of options.
#pragma once

#include "common/cli/command.h"

typedef enum parse_result {
    ARGUMENTS_RUN,
    ARGUMENTS_HELP,
    ARGUMENTS_VERSION,
    ARGUMENTS_WRONG, // and the user has been told why
} parse_result;

// `argv[0]` is skipped. Release `c` whatever the verdict.
parse_result arguments_parse(const command *chosen, int argc, char **argv, invocation *c);
void arguments_release(invocation *c);

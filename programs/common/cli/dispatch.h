// Parses a command's arguments, and runs it or answers --help and --version.
#pragma once

#include "common/cli/command.h"

// `argv[0]` is skipped. --help also lists those of `count` commands that are not `chosen`.
exit_status dispatch(const command *chosen, const command *const *commands, size_t count, int argc,
                     char **argv);

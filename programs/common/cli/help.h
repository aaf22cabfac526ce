// Prints `--help` from the same tables that the parser reads.
#pragma once

#include "common/cli/command.h"

typedef struct help_requests {
    bool help, version;
} help_requests;

// Every command takes these. They fill in a `help_requests`.
extern const option help_options[];

// Describes `chosen`, and lists those of `count` commands that are not it.
void help_print(const command *chosen, const command *const *commands, size_t count);

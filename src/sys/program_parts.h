// Where the running program is, and its parts near it. No path is compiled in, so an installation
// can move.
#pragma once

#include <stdbool.h>

#include "base/limits.h"
#include "internal/program_parts.h"

// The executable's absolute path, without symbolic links. False, with errno set, if it is unknown.
bool sys_executable_path(char real[LIMIT_PATH_BYTES]);

// As `cub_find_part`.
bool sys_find_part(const char *name, cub_part *part);

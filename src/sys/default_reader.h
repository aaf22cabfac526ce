// The default cub_reader, which reads from the operating system's file system.
#pragma once

#include "base/limits.h"
#include "cub3d.h"

extern const cub_reader sys_reader;

// As realpath: the absolute path without `.`, `..` or symbolic links. False if there is none.
bool sys_real_path(const char *path, char real[LIMIT_PATH_BYTES]);

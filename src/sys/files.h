// The default cub_reader, which reads from the operating system's file system.
#pragma once

#include "cub3d.h"

extern const cub_reader sys_reader;

// The reader for callers who bring none.
#pragma once

#include "cub3d.h"

extern const cub_reader sys_reader;

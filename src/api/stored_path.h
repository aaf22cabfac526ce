// The path by which a file that we write, such as a demo, names another file.
#pragma once

#include "base/arena.h"

// Both paths start from the working directory, and `holder` may be NULL for a file there. The
// options must name a reader. NULL if no path leads from the one to the other.
const char *stored_path(const cub_scene_options *options, const char *holder, const char *target,
                        arena *storage);

// NULL unless the path leads through the stock's folder, as each does that a stock path led to.
const char *as_stock_path(const cub_scene_options *options, const char *path, arena *storage);

// The path of a file that `cub3D new` is to make, and that must replace nothing.
#pragma once

#include <stdbool.h>

// A link that leads nowhere exists too.
bool new_path_exists(const char *path);

// Fails unless the name is free.
bool new_path_check(const char *path);

// Fails with an errno.
bool new_path_refuse(const char *path, int error);

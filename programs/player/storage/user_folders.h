// Where a user's files go, by the XDG Base Directory Specification.
#pragma once

#include <limits.h>
#include <stdbool.h>

// Each gives cub3D's own folder, which need not exist. False if the environment names no home.
bool user_folder_for_state(char path[PATH_MAX]);
bool user_folder_for_config(char path[PATH_MAX]);

// Finds the first file of this name among the settings of the whole system.
bool system_config_find(const char *name, char path[PATH_MAX]);

// The rest leave the cause of a failure in errno.

// Adds a slash and a name to the end of `path`.
bool path_append(char path[PATH_MAX], const char *name);

// Makes a folder and those above it, for their owner alone. Those that exist keep their modes.
bool folder_make(const char *path);

// The files that this run has read, or that its scene names, which no output may replace. A file is
// known by its device and inode, so neither its name nor a link matters.
#pragma once

#include "cub3d.h"

#include <sys/stat.h>

// False if the file is missing or memory has run out, and errno says which.
bool input_files_add(const char *path);

// The system's reader, which also adds each file that it reads. It needs no context.
cub_reader input_files_reader(void);

// The name by which this file was first read, or NULL if it is no input.
const char *input_files_find(const struct stat *file);

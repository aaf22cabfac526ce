// Tells the student's own files in a project from those of the graphics library that it carries.
#pragma once

#include "tester/system/workspace.h"

#include <time.h>

// Whether a file is in the project, and in no copy of MiniLibX, MLX42 or GLFW. Both paths are real.
bool is_own_file(const char *root, const char *file);

// Whether a file is a compiled program, and neither a script nor a shared library.
bool is_program(const char *file);

bool has_suffix(const char *name, const char *suffix);

// Calls `visit` for each of the student's own regular files, in order of name.
void own_files_visit(const char *root, void (*visit)(const char *file, void *context),
                     void *context);

// Zero if there is no such file.
struct timespec modified_time(const char *file);
bool time_is_later(struct timespec a, struct timespec b);

bool files_are_equal(const char *first, const char *second);

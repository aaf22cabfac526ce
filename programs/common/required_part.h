// A part of the program that a command cannot do without.
#pragma once

#include "internal/program_parts.h"

// Finds the file `name`, or fails. `role` is what the message calls it, such as "the tester".
bool required_part_find(const char *role, const char *name, cub_part *part);

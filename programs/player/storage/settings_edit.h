// Carries a change of settings into a file that others edit too: a person, or another running copy.
#pragma once

#include "cub3d.h"

// Makes in `target` the changes that lead from `before` to `after`, and no others.
void settings_merge(cub_settings *target, const cub_settings *before, const cub_settings *after);

// Rewrites only the values of a valid settings file that differ from `wanted`, and adds the lines
// that it lacks for them. Its comments and its order stay. The caller frees the result, which is
// NULL if memory runs out.
char *settings_edit_text(const char *text, const cub_settings *wanted);

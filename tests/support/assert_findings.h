// Assertions on the findings of a scene that is loaded from the in-memory file system.
#pragma once

#include "support/memory_fs.h"

// The findings as "line:column code", with a space between two, and "?" after a warning's code.
// A finding in another file starts with that file's name.
void assert_findings(memory_fs *d, const char *path, cub_scene_options options,
                     const char *expected);

// The same for a maze.cub of these lines, with `|` for each newline, beside the four walls.
void assert_scene(cub_rules rules, const char *lines, const char *expected);

// Its first finding must have `words` in its message or its help.
void assert_says(memory_fs *d, const char *lines, const char *words);

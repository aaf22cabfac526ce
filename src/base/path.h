// Paths as text. Nothing here looks at a file.
#pragma once

#include "base/string_builder.h"

// Up to and including the last slash. Empty for a bare name.
span path_folder(span path);

// After the last slash.
span path_name(span path);

// Turns a folder, as path_folder gives it, into its parent. The root is its own parent.
void path_go_up(text *folder);

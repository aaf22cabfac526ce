// Takes the detours out of a path, so that it does not grow as levels lead to each other.
#pragma once

#include "scene/read/file.h"

// The same file, by a path that passes through no folder twice. It lasts as long as `home`.
const char *short_path(const loader *l, arena *home, const char *path);

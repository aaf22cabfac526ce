// Takes the detours out of a path, so that it does not grow as levels lead to each other.
#pragma once

#include "format/files/file.h"

// The same file, by a path that passes through no folder twice. It lasts as long as `storage`.
const char *short_path(const loader *l, arena *storage, const char *path);

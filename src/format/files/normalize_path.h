// Removes parts such as "a/.." from a path, so that it does not grow from level to level.
#pragma once

#include "format/files/file.h"

// The same file, by a path that passes through no folder twice. It lasts as long as `storage`.
const char *short_path(const loader *l, arena *storage, const char *path);

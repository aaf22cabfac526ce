// What the project's own programs need from the library beyond cub3d.h. This header is not
// installed, and carries no promise.
#pragma once

#include "internal/checker.h"

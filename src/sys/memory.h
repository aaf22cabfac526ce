// The allocator for callers who bring none.
#pragma once

#include "base/arena.h"

// An empty arena on `allocator`, or on the C library's if that is NULL.
arena sys_arena(const cub_allocator *allocator);

// The default cub_allocator.
#pragma once

#include "base/arena.h"

// An empty arena on `allocator`, or on the C library's if that is NULL.
arena sys_arena(const cub_allocator *allocator);

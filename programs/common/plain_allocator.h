// malloc and free, as they are. For a large block, the library's own allocator asks for huge pages.
#pragma once

#include "cub3d.h"

extern const cub_allocator plain_allocator;

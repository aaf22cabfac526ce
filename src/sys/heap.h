// Memory from the C library, in the way that suits this system.
#pragma once

#include <stddef.h>

// Like malloc, and likewise undone by free.
void *heap_allocate(size_t size);

// Memory from the C library, aligned to cache lines or huge pages where the system has them.
#pragma once

#include <stddef.h>

// Like malloc. Release the memory with free.
void *heap_allocate(size_t size);

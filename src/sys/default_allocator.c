#include "sys/default_allocator.h"

#include <stdlib.h>

#include "sys/heap.h"

enum { SMALL_BLOCK = 64 << 10 };

// An arena aligns its blocks itself, and malloc is much quicker than an aligned allocation.
static void *allocate(void *context, size_t size) {
    (void)context;
    return size <= SMALL_BLOCK ? malloc(size) : heap_allocate(size);
}

static void release(void *context, void *block) {
    (void)context;
    free(block);
}

arena sys_arena(const cub_allocator *allocator) {
    return (arena){.allocator = allocator ? *allocator : (cub_allocator){allocate, release, NULL}};
}

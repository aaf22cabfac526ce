#include "sys/default_allocator.h"

#include <stdlib.h>

#include "sys/heap.h"

static void *allocate(void *context, size_t size) {
    (void)context;
    return heap_allocate(size);
}

static void release(void *context, void *block) {
    (void)context;
    free(block);
}

arena sys_arena(const cub_allocator *allocator) {
    return (arena){.allocator = allocator ? *allocator : (cub_allocator){allocate, release, NULL}};
}

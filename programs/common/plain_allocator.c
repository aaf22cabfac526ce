#include "common/plain_allocator.h"

#include <stdlib.h>

static void *allocate(void *context, size_t size) {
    (void)context;
    return malloc(size);
}

static void release(void *context, void *block) {
    (void)context;
    free(block);
}

const cub_allocator plain_allocator = {allocate, release, NULL};

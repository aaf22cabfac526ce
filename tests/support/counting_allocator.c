#include "support/counting_allocator.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

static void *allocate(void *context, size_t size) {
    counting_allocator *l = context;
    l->largest = MAX(l->largest, size);
    char *block = ++l->requests == l->refuse ? NULL : malloc(size);
    if (block) {
        l->live++;
        memset(block, 0xA5, size); // so that nothing passes by finding zeros there
    }
    return block;
}

static void release(void *context, void *block) {
    counting_allocator *l = context;
    l->live--;
    free(block);
}

cub_allocator counting_allocator_interface(counting_allocator *l) {
    return (cub_allocator){allocate, release, l};
}

arena counting_arena(counting_allocator *l) {
    return (arena){.allocator = counting_allocator_interface(l)};
}

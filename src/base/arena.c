#include "base/arena.h"

#include <string.h>

#include "base/macros.h"

// The header of a block. It is stored just before the memory that the caller gets.
typedef struct arena_block {
    struct arena_block *older, *newer;
    void *allocation;
} arena_block;

enum { OVERHEAD = sizeof(arena_block) + ARENA_ALIGNMENT - 1 };

void *arena_alloc(arena *a, size_t count, size_t size) {
    const bool fits = size == 0 || count <= (SIZE_MAX - OVERHEAD) / size;
    char *allocation =
        fits ? a->allocator.allocate(a->allocator.context, count * size + OVERHEAD) : NULL;
    if (!allocation) {
        a->failed = true;
        return NULL;
    }
    void *memory = allocation + OVERHEAD - (uintptr_t)(allocation + OVERHEAD) % ARENA_ALIGNMENT;
    arena_block *block = (arena_block *)memory - 1;
    *block = (arena_block){.older = a->newest, .allocation = allocation};
    if (a->newest) {
        a->newest->newer = block;
    }
    a->newest = block;
    return memory;
}

void *arena_alloc_zeroed(arena *a, size_t count, size_t size) {
    void *memory = arena_alloc(a, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void arena_free(arena *a, void *memory) {
    if (!memory) {
        return;
    }
    const arena_block *block = (arena_block *)memory - 1;
    if (block->older) {
        block->older->newer = block->newer;
    }
    if (block->newer) {
        block->newer->older = block->older;
    } else {
        a->newest = block->older;
    }
    a->allocator.release(a->allocator.context, block->allocation);
}

void *arena_grow(arena *a, void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return items;
    }
    const size_t doubled = 2 * *capacity + 16;
    const size_t larger = MAX(needed, doubled);
    void *copy = arena_alloc(a, larger, size);
    if (!copy) {
        return NULL;
    }
    if (items) {
        memcpy(copy, items, *capacity * size);
        arena_free(a, items);
    }
    *capacity = larger;
    return copy;
}

void arena_release(arena *a) {
    const cub_allocator allocator = a->allocator;
    arena_block *block = a->newest;
    a->newest = NULL;
    while (block) {
        void *allocation = block->allocation;
        block = block->older;
        allocator.release(allocator.context, allocation);
    }
}

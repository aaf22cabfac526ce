// An arena owns blocks of memory that share a lifetime, and releases them together.
//
// Failure is sticky. Code that cannot get memory gives up on its own step, and whoever owns the
// arena looks at `failed` once, at the end.
#pragma once

#include "cub3d.h"

// Every block starts on a cache line.
enum { ARENA_ALIGNMENT = 64 };

typedef struct arena {
    cub_allocator allocator;
    struct arena_block *newest;
    bool failed;
} arena;

// Allocates `count` items, not initialised. NULL if memory runs out, or the size overflows.
void *arena_alloc(arena *a, size_t count, size_t size);
void *arena_alloc_zeroed(arena *a, size_t count, size_t size);

// Releases one block ahead of the others. Accepts NULL.
void arena_free(arena *a, void *memory);

// Returns `items`, or a larger copy of it, with room for `needed` items. On failure it returns
// NULL and leaves `items` as it was.
void *arena_grow(arena *a, void *items, size_t *capacity, size_t needed, size_t size);

// Releases every block. The arena may itself live in one of them.
void arena_release(arena *a);

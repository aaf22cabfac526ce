// Sorts sprites by depth, with a heap sort, because qsort might allocate. The nearest sprite is at
// the top of the heap. If a batch is full, that is the one to leave for the next batch.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What sorting and searching need to know of a sprite.
typedef struct depth_key {
    float depth;
    uint32_t id;    // of its sprite_instance
    uint32_t index; // of its billboard
    int16_t top, bottom;
} depth_key;

// Ties go by id, so that two sprites side by side do not swap when a third comes into view.
static inline bool depth_key_is_nearer(const depth_key *a, const depth_key *b) {
    return (a->depth < b->depth) | ((a->depth == b->depth) & (a->id < b->id));
}

// Adds to a heap of `count`.
void depth_heap_push(depth_key *heap, uint32_t count, depth_key added);
void depth_heap_replace_nearest(depth_key *heap, uint32_t count, depth_key added);
// Turns a heap into a list from the farthest to the nearest.
void depth_heap_sort(depth_key *heap, uint32_t count);

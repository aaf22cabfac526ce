// Sprites in order of depth. While they are being found they form a heap with the nearest on top,
// which is then the one to put off until the next batch if there is no room. qsort might allocate.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// What sorting and searching need to know of a sprite.
typedef struct rank {
    float depth;
    uint32_t id;    // of its figure
    uint32_t index; // of its billboard
    int16_t top, bottom;
} rank;

// Ties go by id, so that two sprites side by side do not swap when a third comes into view.
static inline bool rank_is_nearer(const rank *a, const rank *b) {
    return (a->depth < b->depth) | ((a->depth == b->depth) & (a->id < b->id));
}

// Adds to a heap of `count`.
void ranks_push(rank *heap, uint32_t count, rank added);
void ranks_replace_nearest(rank *heap, uint32_t count, rank added);
// Turns a heap into a list from the farthest to the nearest.
void ranks_sort(rank *heap, uint32_t count);

// Sprites in order of depth. While they are being found they form a heap with the farthest on top,
// which is then the one to drop when there is no more room. qsort might allocate.
#pragma once

#include <stdint.h>

// What sorting and searching need to know of a sprite.
typedef struct rank {
    float depth;
    uint32_t index;
    int32_t top, bottom;
} rank;

// Adds to a heap of `count`.
void ranks_push(rank *heap, uint32_t count, rank added);
void ranks_replace_farthest(rank *heap, uint32_t count, rank added);
// Turns a heap into a list from the nearest to the farthest.
void ranks_sort(rank *heap, uint32_t count);

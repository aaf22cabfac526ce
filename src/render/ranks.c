#include "render/ranks.h"

void ranks_push(rank *heap, uint32_t count, rank added) {
    uint32_t at = count;
    for (; at > 0 && rank_is_nearer(&added, &heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = added;
}

// Most ranks belong near the bottom. So the hole goes all the way down, and the rank climbs back.
void ranks_replace_nearest(rank *heap, uint32_t count, rank added) {
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && rank_is_nearer(&heap[child + 1], &heap[child]);
        heap[hole] = heap[child];
        hole = child;
    }
    ranks_push(heap, hole, added);
}

void ranks_sort(rank *heap, uint32_t count) {
    for (; count > 1; count--) {
        const rank nearest = heap[0];
        ranks_replace_nearest(heap, count - 1, heap[count - 1]);
        heap[count - 1] = nearest;
    }
}

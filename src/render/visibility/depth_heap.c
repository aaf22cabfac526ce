#include "render/visibility/depth_heap.h"

void depth_heap_push(depth_key *heap, uint32_t count, depth_key added) {
    uint32_t at = count;
    for (; at > 0 && depth_key_is_nearer(&added, &heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = added;
}

// Most keys belong near the bottom. So the hole moves all the way down, and the key is sifted up.
void depth_heap_replace_nearest(depth_key *heap, uint32_t count, depth_key added) {
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && depth_key_is_nearer(&heap[child + 1], &heap[child]);
        heap[hole] = heap[child];
        hole = child;
    }
    depth_heap_push(heap, hole, added);
}

void depth_heap_sort(depth_key *heap, uint32_t count) {
    for (; count > 1; count--) {
        const depth_key nearest = heap[0];
        depth_heap_replace_nearest(heap, count - 1, heap[count - 1]);
        heap[count - 1] = nearest;
    }
}

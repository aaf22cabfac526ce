#include "render/visibility/sprite_batch.h"

#include <assert.h>

// More than the diagonal of any map.
#define FAR_PLANE (2.0F * LIMIT_MAP_SIDE)

static_assert(LIMIT_FRAME_SIDE <= INT16_MAX, "a depth_key can hold any row");

void sprite_batch_create(sprite_batch *b, arena *storage, uint32_t capacity) {
    b->billboards = arena_alloc(storage, capacity, sizeof *b->billboards);
    b->keys = arena_alloc(storage, capacity, sizeof *b->keys);
    b->capacity = capacity;
}

depth_slices depth_slices_begin(void) {
    return (depth_slices){{.depth = FAR_PLANE}, FAR_PLANE};
}

bool sprite_batch_begin(sprite_batch *b, const depth_slices *s) {
    if (s->done.depth == 0) {
        return false;
    }
    b->count = 0;
    b->done = s->done;
    b->far = s->done.depth;
    b->near = MAX(b->far - s->thickness, 0);
    b->overflowed = false;
    return true;
}

billboard *sprite_batch_insert(sprite_batch *b, depth_key key) {
    if (b->count < b->capacity) {
        key.index = b->count;
        depth_heap_push(b->keys, b->count++, key);
        return &b->billboards[key.index];
    }
    b->overflowed = true;
    if (depth_key_is_nearer(&key, &b->keys[0])) {
        return NULL;
    }
    key.index = b->keys[0].index;
    depth_heap_replace_nearest(b->keys, b->count, key);
    return &b->billboards[key.index];
}

// The first batch looks at every depth. If it overflows, each later one looks only in a slice about
// as thick as the last that filled a batch, so the whole search takes nearly linear time.
void sprite_batch_end(sprite_batch *b, depth_slices *s) {
    depth_heap_sort(b->keys, b->count);
    if (!b->overflowed) {
        s->done = (depth_key){b->near, .id = UINT32_MAX};
        s->thickness *= 2;
        return;
    }
    // Mirrors can show one sprite twice at one depth. Both must be in the same batch.
    const depth_key nearest = b->keys[b->count - 1];
    while (b->count > 1 && !depth_key_is_nearer(&nearest, &b->keys[b->count - 1])) {
        b->count--;
    }
    s->done = b->keys[b->count - 1];
    b->near = s->done.depth;
    s->thickness = b->keys[0].depth - b->near + 1;
}

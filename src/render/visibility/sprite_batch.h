// Sprites are drawn from far to near, in batches of a fixed size. Nearly every frame has just one.
#pragma once

#include "render/surfaces/billboard.h"
#include "render/visibility/depth_heap.h"

// Any nearer, and one texel would fill the frame.
#define NEAR_PLANE 0.05F

typedef struct sprite_batch {
    billboard *billboards;
    depth_key *keys; // from the farthest to the nearest, once the batch has ended
    uint32_t count, capacity;
    float near, far; // the range of depth that the batch covers
    depth_key done;  // earlier batches had this sprite, and all farther ones
    bool overflowed;
} sprite_batch;

// How far a series of batches has come.
typedef struct depth_slices {
    depth_key done;
    float thickness; // of the slice of depth in which to look for the next batch
} depth_slices;

// If memory runs out, it sets `storage->failed`.
void sprite_batch_create(sprite_batch *b, arena *storage, uint32_t capacity);

depth_slices depth_slices_begin(void);

// False after the last batch. There is at least one, and any may be empty.
bool sprite_batch_begin(sprite_batch *b, const depth_slices *s);

static inline bool sprite_batch_covers(const sprite_batch *b, depth_key key) {
    return key.depth >= NEAR_PLANE && key.depth > b->near && depth_key_is_nearer(&key, &b->done);
}

// Returns the billboard to fill in, or NULL if the batch is full of farther sprites.
billboard *sprite_batch_insert(sprite_batch *b, depth_key key);

void sprite_batch_end(sprite_batch *b, depth_slices *s);

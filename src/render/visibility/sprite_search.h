// Finds the sprites that a frame shows, from far to near, in batches of a fixed size. Nearly every
// frame has just one.
#pragma once

#include "render/surfaces/billboard.h"
#include "render/visibility/depth_heap.h"

// Sprites that are hidden, or cover no pixel, do not count.
enum { BATCH_SPRITES = 16384 };

typedef struct sprite_batch {
    billboard *billboards;
    depth_key *keys; // from the farthest to the nearest
    uint32_t count;
    float near, far; // the range of depth that the batch covers
} sprite_batch;

// If memory runs out, it sets `storage->failed`.
void sprite_batch_create(sprite_batch *list, arena *storage);

typedef struct sprite_search {
    const view *view;
    const camera *camera;
    const strip_group *walls;
    cell_box visible_box; // outside it, only a sprite higher than the walls can show
    depth_key done;       // earlier batches had this sprite, and all farther ones
    float thickness;      // of the slice of depth in which to look for the next batch
} sprite_search;

// `walls` must cover the frame's width.
sprite_search sprite_search_begin(const view *v, const camera *c, const strip_group *walls);

// False after the last batch. There is at least one, and any may be empty.
bool sprite_search_next(sprite_search *s, sprite_batch *batch);

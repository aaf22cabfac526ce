// Finds the sprites that a frame shows, from far to near, in batches of a fixed size. Nearly every
// frame has just one.
#pragma once

#include "render/surfaces/billboard.h"
#include "render/visibility/depth_heap.h"

// Not counting those that are hidden or cover no pixel.
enum { BATCH_SPRITES = 16384 };

typedef struct sprite_batch {
    billboard *billboards;
    depth_key *keys; // from the farthest to the nearest
    uint32_t count;
    float near, far; // no earlier batch has a sprite nearer than `far`, nor a later beyond `near`
} sprite_batch;

// If memory runs out, the arena knows.
void sprite_batch_create(sprite_batch *list, arena *storage);

typedef struct sprite_search {
    const view *view;
    const camera *camera;
    const strip_group *walls;
    cell_box visible_box; // only a sprite that is higher than the walls can show from outside it
    depth_key done;       // all that are not nearer than this have been in a batch
    float thickness;      // of the slice of depth in which to look for the next batch
} sprite_search;

// `walls` must cover the frame's width.
sprite_search sprite_search_begin(const view *v, const camera *c, const strip_group *walls);

// False after the last batch. There is at least one, and any may be empty.
bool sprite_search_next(sprite_search *s, sprite_batch *batch);

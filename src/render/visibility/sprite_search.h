// Finds the sprites that a frame shows, from far to near, in batches of a fixed size. Nearly every
// frame has just one.
#pragma once

#include "render/visibility/sprite_batch.h"

// Sprites that are hidden, or cover no pixel, do not count.
enum { BATCH_SPRITES = 16384 };

typedef struct sprite_search {
    const view *view;
    const camera *camera;
    const strip_group *walls;
    cell_box visible_box; // outside it, only a sprite higher than the walls can show
    depth_slices slices;
} sprite_search;

// `walls` must cover the frame's width, and `visible_box` every cell that their rays cross.
sprite_search sprite_search_begin(const view *v, const camera *c, const strip_group *walls,
                                  cell_box visible_box);

// False after the last batch. There is at least one, and any may be empty.
bool sprite_search_next(sprite_search *s, sprite_batch *batch);

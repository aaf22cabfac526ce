// Finds the sprites that a frame shows, and puts them in order.
#pragma once

#include "render/camera.h"
#include "render/ranks.h"
#include "render/strips.h"
#include "scene/view.h"

// In one frame, not counting those that are hidden or too small for a pixel. The nearest are kept.
enum { MOST_SPRITES = 16384 };

// A sprite as it lies on the frame.
typedef struct billboard {
    const image *picture;
    int32_t left, right;
    int64_t across, across_step; // in the picture, at column `left`, with 32 bits of fraction
    strip_rows rows;
    int32_t ceiling_row; // the rows above this one are higher than the walls
    shade shade;
} billboard;

typedef struct sprite_list {
    billboard *billboards;
    rank *ranks; // from the nearest to the farthest
    uint32_t count;
} sprite_list;

// If memory runs out, the arena knows.
void sprite_list_create(sprite_list *list, arena *home);

// `walls` must cover the frame's width.
void sprites_collect(sprite_list *list, const view *v, const camera *c, const strip_group *walls);

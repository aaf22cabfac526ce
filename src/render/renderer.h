// Turns a view of a scene into pixels, in two passes. The first casts a ray for every column, makes
// a strip of wall for each, and lists the sprites. The second draws the frame, band by band. If
// there are more sprites than one batch holds, each further batch takes one more pass.
//
// That is for a flat scene. One with heights is drawn by heights/slabs.h.
#pragma once

#include "render/band.h"
#include "render/heights/slabs.h"
#include "sys/thread_pool.h"
#include "world/view.h"

struct cub_renderer {
    arena memory; // holds the renderer itself
    projection projection;
    const kernel *kernel;
    pool *workers;
    sky_columns sky_columns;
    // Scratch memory: nothing is kept from one frame to the next.
    strip_group *walls;
    panel_stack *panels;
    cell_box *cast_boxes;
    sprite_batch sprites;
    stencil *sky_patches;
    slab *slabs; // for scenes with heights
};

// Takes over `memory`. If that runs out, releases it and returns NULL.
cub_renderer *renderer_create(arena memory, const projection *l, const kernel *k, uint32_t threads);
void renderer_destroy(cub_renderer *r);

// `depths` may be NULL.
void renderer_draw(cub_renderer *r, const view *v, canvas target, float *depths);

// The same with the pixels of PIXEL_RGBA, if each is written once and never read. Otherwise it
// draws nothing, and returns false.
bool renderer_draw_rgba(cub_renderer *r, const view *v, canvas target);

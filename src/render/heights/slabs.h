// Draws a scene with heights. The frame is cut into slabs of columns, and a thread draws a slab
// by itself: first its opaque surfaces (tracer.h), and then what is blended over them
// (blend_list.h).
#pragma once

#include "render/frame_plan.h"
#include "sys/thread_pool.h"

// The scratch memory for drawing one slab.
typedef struct slab slab;

// Makes one for each thread that can have work. If memory runs out, it sets `storage->failed`.
slab *slabs_create(arena *storage, const projection *l, uint32_t threads);

void slabs_draw(slab *slabs, const frame_plan *plan, pool *workers);

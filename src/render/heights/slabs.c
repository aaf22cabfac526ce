#include "render/heights/slabs.h"

#include <stdatomic.h>

#include "render/heights/blending.h"
#include "render/heights/tracer.h"

enum { SLAB_SPRITES = 4096 }; // in one batch
enum { FILL_ROWS = 64 };      // in one task

struct slab {
    // Lintels have their own queue, so that the strips of a layer are near each other.
    strip_queue strips, lintels;
    visplane_set planes;
    blend_list blends;
    tracer tracer;
    leg_sprites sprites;
};

typedef struct frame_job {
    const frame_plan *plan;
    slab *slabs;
    atomic_int next_column; // that no thread has taken
} frame_job;

static uint32_t tasks_for(const projection *l, uint32_t threads) {
    const uint32_t slabs = (uint32_t)(l->width + SLAB_COLUMNS - 1) / SLAB_COLUMNS;
    return CLAMP(threads, 1, slabs);
}

slab *slabs_create(arena *storage, const projection *l, uint32_t threads) {
    slab *slabs = arena_alloc(storage, tasks_for(l, threads), sizeof *slabs);
    for (uint32_t i = 0; slabs && i < tasks_for(l, threads); i++) {
        sprite_batch_create(&slabs[i].sprites.batch, storage, SLAB_SPRITES);
    }
    return slabs;
}

static void blend(slab *s) {
    blending_draw(&s->blends, &s->sprites, &s->strips);
}

static void trace(slab *s, column_range columns, uint32_t first_item, uint32_t end_item) {
    blend_list_begin(&s->blends, first_item, end_item);
    tracer_run(&s->tracer, &s->strips.plan->camera, columns);
}

// One column's list is drawn a part at a time, from its far end. No part can overflow.
static void blend_in_parts(slab *s, column_range column) {
    for (uint32_t end = s->blends.met; end > 0;) {
        const uint32_t first = end - MIN(end, BLEND_LEGS);
        trace(s, column, first, end);
        blend(s);
        end = first;
    }
}

// If the list overflowed, the columns are traced again, as few at a time as it takes.
static void blend_all(slab *s, column_range all) {
    int32_t width = all.right;
    for (column_range part = all; part.left < all.right;) {
        if (s->blends.overflowed && part.right - part.left > 1) {
            width = (part.right - part.left + 3) / 4;
        } else {
            if (s->blends.overflowed) {
                blend_in_parts(s, part);
            } else {
                blend(s);
            }
            part.left = part.right;
        }
        part.right = MIN(part.left + width, all.right);
        trace(s, part, 0, UINT32_MAX);
    }
}

static void draw_slab(slab *s, const frame_plan *plan, int32_t origin) {
    const column_range all = {0, MIN(plan->camera.projection.width - origin, SLAB_COLUMNS)};
    tracer *t = &s->tracer;
    t->view = plan->view;
    t->kernel = plan->kernel;
    t->origin = origin;
    t->has_sprites = view_has_sprites(plan->view);
    t->has_depths = plan->depths;
    t->highest_sprite = view_highest_sprite(plan->view);
    t->strips = &s->strips;
    t->lintels = &s->lintels;
    t->planes = &s->planes;
    t->blends = &s->blends;
    strip_queue_begin(&s->strips, plan, origin, false);
    strip_queue_begin(&s->lintels, plan, origin, false);
    visplanes_begin(&s->planes, plan, origin);
    trace(s, all, 0, UINT32_MAX);
    visplanes_flush(&s->planes);
    strip_queue_flush(&s->lintels);
    strip_queue_flush(&s->strips);

    t->strips = t->lintels = NULL;
    t->planes = NULL;
    strip_queue_begin(&s->strips, plan, origin, true);
    blend_all(s, all);
    strip_queue_flush(&s->strips);
}

// Slabs depend only on the frame's size, so the number of threads cannot change a pixel.
static void draw_task(void *context, uint32_t task) {
    frame_job *job = context;
    for (;;) {
        const int32_t origin = atomic_fetch_add(&job->next_column, SLAB_COLUMNS);
        if (origin >= job->plan->camera.projection.width) {
            return;
        }
        draw_slab(&job->slabs[task], job->plan, origin);
    }
}

static void fill_task(void *context, uint32_t task) {
    const frame_plan *plan = ((const frame_job *)context)->plan;
    const projection *frame = &plan->camera.projection;
    const tile *t = &plan->scene->tiles[CELL_FLOOR];
    const int32_t first_floor_row = camera_row(&plan->camera, plan->camera.horizon);
    const int32_t top = (int32_t)task * FILL_ROWS;
    for (int32_t y = top; y < MIN(top + FILL_ROWS, frame->height); y++) {
        plan->kernel->fill(canvas_at(plan->target, 0, y), frame->width,
                           y >= first_floor_row ? t->floor.color : t->ceiling.color);
    }
}

void slabs_draw(slab *slabs, const frame_plan *plan, pool *workers) {
    frame_job job = {plan, slabs, 0};
    if (planes_are_filled(plan)) {
        const int32_t height = plan->camera.projection.height;
        pool_run(workers, fill_task, &job, (uint32_t)(height + FILL_ROWS - 1) / FILL_ROWS);
    }
    pool_run(workers, draw_task, &job, tasks_for(&plan->camera.projection, pool_threads(workers)));
}

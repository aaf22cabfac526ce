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

// Every edge between two slabs cuts spans in two, so slabs are few. If there are more threads than
// slabs, two threads each trace all of a slab, and draw half of its rows.
typedef struct slab_layout {
    int32_t count, width;
    int32_t middle; // as a slab_part's; 0 in a frame that is too small to share
    int32_t parts;  // of each slab: 1 or 2
} slab_layout;

typedef struct frame_job {
    const frame_plan *plan;
    slab *slabs;
    slab_layout layout;
    atomic_int next_part; // that no thread has taken
} frame_job;

// Only `parts` depends on the number of threads, and it cannot change a pixel.
static slab_layout layout_of(const projection *l, uint32_t threads) {
    const int32_t count = (l->width + SLAB_COLUMNS - 1) / SLAB_COLUMNS;
    const int32_t width = groups_in((l->width + count - 1) / count) * GROUP_COLUMNS;
    const int32_t middle = width > SLAB_COLUMNS / 2 ? l->height / 2 : 0;
    return (slab_layout){count, width, middle, middle > 0 && threads > (uint32_t)count ? 2 : 1};
}

static uint32_t tasks_for(slab_layout layout, uint32_t threads) {
    return CLAMP(threads, 1, (uint32_t)(layout.count * layout.parts));
}

slab *slabs_create(arena *storage, const projection *l, uint32_t threads) {
    const uint32_t tasks = tasks_for(layout_of(l, threads), threads);
    slab *slabs = arena_alloc(storage, tasks, sizeof *slabs);
    for (uint32_t i = 0; slabs && i < tasks; i++) {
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

static void draw_slab(slab *s, const frame_plan *plan, slab_part part, column_range all) {
    tracer *t = &s->tracer;
    t->view = plan->view;
    t->kernel = plan->kernel;
    t->origin = part.origin;
    t->has_sprites = view_has_sprites(plan->view);
    t->has_depths = plan->depths;
    t->highest_sprite = view_highest_sprite(plan->view);
    t->strips = &s->strips;
    t->lintels = &s->lintels;
    t->planes = &s->planes;
    t->blends = &s->blends;
    strip_queue_begin(&s->strips, plan, part, false);
    strip_queue_begin(&s->lintels, plan, part, false);
    visplanes_begin(&s->planes, plan, part);
    trace(s, all, 0, UINT32_MAX);
    visplanes_flush(&s->planes);
    strip_queue_flush(&s->lintels);
    strip_queue_flush(&s->strips);

    t->strips = t->lintels = NULL;
    t->planes = NULL;
    strip_queue_begin(&s->strips, plan, part, true);
    blend_all(s, all);
    strip_queue_flush(&s->strips);
}

static void draw_task(void *context, uint32_t task) {
    frame_job *job = context;
    const projection *frame = &job->plan->camera.projection;
    const slab_layout l = job->layout;
    for (int32_t n; (n = atomic_fetch_add(&job->next_part, 1)) < l.count * l.parts;) {
        slab_part part = {n % l.count * l.width, {0, frame->height}, l.middle};
        if (l.parts > 1) { // floors make the lower halves the slower, so they go first
            part.rows =
                n < l.count ? (row_range){l.middle, frame->height} : (row_range){0, l.middle};
        }
        draw_slab(&job->slabs[task], job->plan, part,
                  (column_range){0, MIN(frame->width - part.origin, l.width)});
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
    const uint32_t threads = pool_threads(workers);
    frame_job job = {plan, slabs, layout_of(&plan->camera.projection, threads), 0};
    if (planes_are_filled(plan)) {
        const int32_t height = plan->camera.projection.height;
        pool_run(workers, fill_task, &job, (uint32_t)(height + FILL_ROWS - 1) / FILL_ROWS);
    }
    pool_run(workers, draw_task, &job, tasks_for(job.layout, threads));
}

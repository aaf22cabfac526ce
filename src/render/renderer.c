#include "render/renderer.h"

#include <assert.h>

#include "render/heights/leg_sprites.h"
#include "render/surfaces/wall_projection.h"

static_assert(CAST_MAX_COLUMNS % GROUP_COLUMNS == 0, "no two threads share a group");

static uint32_t tasks_in(int32_t length, int32_t task_length) {
    return (uint32_t)((length + task_length - 1) / task_length);
}

cub_renderer *renderer_create(arena memory, const projection *l, const kernel *k,
                              uint32_t threads) {
    cub_renderer *r = arena_alloc(&memory, 1, sizeof *r);
    cub_renderer made = {.projection = *l, .kernel = k};
    const size_t groups = (size_t)groups_in(l->width);
    made.walls = arena_alloc_zeroed(&memory, groups, sizeof *made.walls);
    made.panels = arena_alloc(&memory, groups, sizeof *made.panels);
    made.cast_boxes =
        arena_alloc(&memory, tasks_in(l->width, CAST_MAX_COLUMNS), sizeof *made.cast_boxes);
    made.sky_patches =
        arena_alloc(&memory, groups * tasks_in(l->height, BAND_ROWS), sizeof *made.sky_patches);
    sky_columns_create(&made.sky_columns, &memory, l);
    sprite_batch_create(&made.sprites, &memory, BATCH_SPRITES);
    made.slabs = slabs_create(&memory, l, threads);
    made.workers = memory.failed ? NULL : pool_create(&memory, threads);
    if (!made.workers) {
        arena_release(&memory);
        return NULL;
    }
    made.memory = memory;
    *r = made;
    return r;
}

void renderer_destroy(cub_renderer *r) {
    pool_stop(r->workers);
    arena_release(&r->memory);
}

static void project_task(void *context, uint32_t task) {
    const frame_plan *plan = context;
    const int32_t first = (int32_t)task * CAST_MAX_COLUMNS;
    const int32_t count = MIN(plan->camera.projection.width - first, CAST_MAX_COLUMNS);
    walls_project(plan, first, count);
}

// A narrow frame's bands are drawn several at a time, as many as have this many pixels.
enum { TASK_PIXELS = 1 << 14 };

static int32_t rows_in_task(const projection *l) {
    return BAND_ROWS * MAX(TASK_PIXELS / (BAND_ROWS * l->width), 1);
}

static row_range rows_of_task(const frame_plan *plan, uint32_t task) {
    const int32_t count = rows_in_task(&plan->camera.projection);
    const int32_t top = (int32_t)task * count;
    return (row_range){top, MIN(top + count, plan->camera.projection.height)};
}

static void draw_task(void *plan, uint32_t task) {
    bands_draw(plan, rows_of_task(plan, task));
}

static void draw_batch_on_task(void *plan, uint32_t task) {
    bands_draw_batch(plan, rows_of_task(plan, task));
}

static bool is_plain(const cub_scene *scene) {
    const tile *everywhere = &scene->tiles[CELL_FLOOR];
    return !scene_is_shaded(scene) && !scene->ground.cells &&
           everywhere->floor.kind == SURFACE_COLOR && everywhere->ceiling.kind == SURFACE_COLOR;
}

// The tasks depend only on the frame's size, so the number of threads cannot change a pixel.
static void draw_frame(cub_renderer *r, const view *v, canvas target, bool is_rgba, float *depths) {
    frame_plan plan = {
        .view = v,
        .scene = v->scene,
        .kernel = r->kernel,
        .camera = camera_of(&r->projection, v),
        .ambient = light_ambient(v->scene),
        .is_shaded = scene_is_shaded(v->scene),
        .is_plain = is_plain(v->scene),
        .sky_columns = &r->sky_columns,
        .walls = r->walls,
        .panels = r->panels,
        .cast_boxes = r->cast_boxes,
        .sprites = &r->sprites,
        .sky_patches = r->sky_patches,
        .target = target,
        .is_rgba = is_rgba,
        .depths = depths,
    };
    if (v->scene->heights) {
        slabs_draw(r->slabs, &plan, r->workers);
        return;
    }
    pool_run(r->workers, project_task, &plan, tasks_in(r->projection.width, CAST_MAX_COLUMNS));
    walls_bound(&plan);
    sprite_search search = sprite_search_begin(v, &plan.camera, r->walls, walls_visible_box(&plan));
    for (pool_job *draw = draw_task; sprite_search_next(&search, &r->sprites);
         draw = draw_batch_on_task) {
        pool_run(r->workers, draw, &plan,
                 tasks_in(r->projection.height, rows_in_task(&r->projection)));
    }
}

void renderer_draw(cub_renderer *r, const view *v, canvas target, float *depths) {
    draw_frame(r, v, target, false, depths);
}

bool renderer_draw_rgba(cub_renderer *r, const view *v, canvas target) {
    const cub_scene *scene = v->scene;
    if (!is_plain(scene) || scene->heights || scene->doors.count > 0 || view_has_sprites(v)) {
        return false;
    }
    draw_frame(r, v, target, true, NULL);
    return true;
}

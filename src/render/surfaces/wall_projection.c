#include "render/surfaces/wall_projection.h"

#include <assert.h>

static_assert((int)CAST_MAX_COLUMNS == WALL_COLUMNS, "one cast fills the kernel's arrays");

// Gathers what the kernel needs for the columns of one cast.
typedef struct projector {
    const frame_plan *plan;
    int32_t first; // the frame's column that is column 0 here
    panel_stack *stacks;
    cell_box crossed; // holds every cell that the rays so far have crossed
    wall_columns columns;
    // The latest light that had to be summed. Neighbouring columns seldom differ in it.
    cell lit_by;
    face side;
    light_line summed;
} projector;

// Most faces can use the lightmap's own samples.
static const light_sample *lamps_of(projector *p, const wall_hit *seen) {
    const cell_light *lights = light_slice_flat(p->plan->scene, seen->lit_by).lower;
    if (seen->side != FACE_COUNT && (!lights || !lights->varies)) {
        static const light_line dark;
        return lights ? lights->direct.sides[seen->side] : dark.of;
    }
    if (seen->side != p->side || !cell_equals(seen->lit_by, p->lit_by)) {
        p->summed = wall_hit_lamps(seen, p->plan->view, &p->plan->camera);
        p->lit_by = seen->lit_by;
        p->side = seen->side;
    }
    return p->summed.of;
}

// One column whose ray has met a door's cell.
static void add_column(projector *p, int32_t x, const wall_hit *seen) {
    wall_columns *w = &p->columns;
    w->depth[x] = MAX(seen->depth, MIN_WALL_DEPTH);
    const image *level = wall_level(&p->plan->camera, seen->texture, w->depth[x]);
    w->texels[x] = wall_texels(level, seen->offset);
    w->shift[x] = strip_shift_for(level->height);
    w->end[x] = (int32_t)(level->height << w->shift[x]);
    if (w->is_shaded) {
        const light_sample *lamps = lamps_of(p, seen);
        w->along[x] = sample_position(seen->along);
        w->lamps[0][x] = sample_color(lamps, (size_t)w->along[x] >> WEIGHT_SHIFT);
        w->lamps[1][x] = sample_color(lamps, ((size_t)w->along[x] >> WEIGHT_SHIFT) + 1);
        w->glows[x] = -(int32_t)seen->glows;
    }
}

static point in_face_axes(point p, const hit *h) {
    return face_is_across_x(h->toward) ? p : (point){p.y, p.x};
}

static const image *level_at(const camera *c, const wall_face *f, const texture *t, int32_t x) {
    const double depth = wall_face_depth(f, x);
    return wall_level(c, t, MAX(depth, MIN_WALL_DEPTH));
}

// Columns that all hit one face, with no door in their way.
static void add_face(projector *p, const hit *h, column_range columns, const wall_hit *seen) {
    const camera *c = &p->plan->camera;
    wall_face f = {.forward = in_face_axes(c->forward, h),
                   .sideways = in_face_axes(c->sideways, h),
                   .middle = 0.5 * (c->projection.width - 1) - p->first,
                   .gap = hit_gap(h, c->eye),
                   .eye = in_face_axes(c->eye, h).y,
                   .start = in_face_axes((point){h->x, h->y}, h).y,
                   .is_mirrored = hit_is_mirrored(h),
                   .glows = seen->glows,
                   .lamps = p->columns.is_shaded ? lamps_of(p, seen) : NULL};
    // Along a face the depth only rises or only falls, so a binary search finds where a level ends.
    const image *last_level = level_at(c, &f, seen->texture, columns.right - 1);
    while (columns.left < columns.right) {
        const image *level = level_at(c, &f, seen->texture, columns.left);
        int32_t end = columns.right;
        for (int32_t last = columns.left; level != last_level && end - last > 1;) {
            const int32_t middle = (last + end) / 2;
            const bool is_same = level_at(c, &f, seen->texture, middle) == level;
            last = is_same ? middle : last;
            end = is_same ? end : middle;
        }
        f.level = *level;
        p->plan->kernel->map_wall(&f, (column_range){columns.left, end}, &p->columns);
        columns.left = end;
    }
}

static bool is_door(const cub_scene *scene, int32_t x, int32_t y) {
    return scene_tile(scene, x, y)->kind == TILE_DOOR;
}

static void add_last_cell(projector *p, cell c) {
    p->crossed = cell_box_join(p->crossed, (cell_box){c, c});
}

static void add_run(projector *p, hit h, column_range columns) {
    const view *v = p->plan->view;
    const camera *c = &p->plan->camera;
    if (!is_door(v->scene, (int32_t)c->eye.x, (int32_t)c->eye.y) && !is_door(v->scene, h.x, h.y)) {
        const wall_hit seen = doors_hit_wall(v, c, camera_ray(c, p->first + columns.left), &h);
        add_last_cell(p, seen.lit_by);
        add_face(p, &h, columns, &seen);
        return;
    }
    for (int32_t x = columns.left; x < columns.right; x++) {
        const point ray = camera_ray(c, p->first + x);
        h.depth = hit_depth(&h, c->eye, ray);
        const wall_hit seen =
            doors_march(v, c, ray, h, &p->stacks[x / GROUP_COLUMNS], x % GROUP_COLUMNS);
        add_last_cell(p, seen.lit_by);
        add_column(p, x, &seen);
    }
}

// Past the frame's right edge the last column repeats, so every strip can be read.
static void fill_last_group(wall_columns *w, int32_t count) {
    for (int32_t x = count; x % GROUP_COLUMNS != 0; x++) {
        w->texels[x] = w->texels[count - 1];
        w->depth[x] = w->depth[count - 1];
        w->end[x] = w->end[count - 1];
        w->shift[x] = w->shift[count - 1];
        w->lamps[0][x] = w->lamps[1][x] = 0;
        w->along[x] = w->glows[x] = 0;
    }
}

void walls_project(const frame_plan *plan, int32_t first, int32_t count) {
    face_run runs[CAST_MAX_COLUMNS];
    const int32_t run_count = cast_columns(plan->scene, &plan->camera, first, count, runs);

    panel_stack *stacks = &plan->panels[first / GROUP_COLUMNS];
    for (int32_t n = 0; n < groups_in(count); n++) {
        stacks[n].count = 0;
        stacks[n].overflowed = 0;
    }
    projector p; // the columns are not cleared
    p.plan = plan;
    p.first = first;
    p.stacks = stacks;
    p.crossed = (cell_box){view_camera_cell(plan->view), view_camera_cell(plan->view)};
    p.lit_by = (cell){INT32_MIN, 0};
    p.side = FACE_COUNT;
    p.columns.is_shaded = !plan->is_plain;
    p.columns.ambient = plan->ambient;
    p.columns.fog = plan->scene->fog;
    for (int32_t n = 0; n < run_count; n++) {
        add_run(&p, runs[n].hit, (column_range){n > 0 ? runs[n - 1].right : 0, runs[n].right});
    }
    plan->cast_boxes[first / CAST_MAX_COLUMNS] = p.crossed;
    fill_last_group(&p.columns, count);
    plan->kernel->project_walls(&plan->camera, &p.columns, count,
                                &plan->walls[first / GROUP_COLUMNS]);
    for (int32_t n = 0; n < groups_in(count); n++) {
        for (int layer = 0; layer < stacks[n].count; layer++) {
            strips_finish(&stacks[n].layers[layer]);
        }
    }
}

void walls_bound(frame_plan *plan) {
    plan->walls_top = INT32_MAX;
    plan->walls_bottom = 0;
    for (int32_t n = 0; n < groups_in(plan->camera.projection.width); n++) {
        plan->walls_top = MIN(plan->walls_top, plan->walls[n].any_top);
        plan->walls_bottom = MAX(plan->walls_bottom, plan->walls[n].any_bottom);
        if (plan->panels[n].count > 0) {
            plan->first_stack = plan->has_panels ? plan->first_stack : n;
            plan->last_stack = n;
            plan->has_panels = true;
        }
    }
}

cell_box walls_visible_box(const frame_plan *plan) {
    cell_box box = plan->cast_boxes[0];
    for (int32_t n = 1; n * CAST_MAX_COLUMNS < plan->camera.projection.width; n++) {
        box = cell_box_join(box, plan->cast_boxes[n]);
    }
    return box;
}

#include "render/surfaces/wall_projection.h"

#include <assert.h>
#include <float.h>

static_assert((int)CAST_MAX_COLUMNS == WALL_COLUMNS, "one cast fills the kernel's arrays");

// Gathers what the kernel needs for the columns of one cast.
typedef struct projector {
    const frame_plan *plan;
    int32_t first; // the frame's column that is column 0 here
    strip_group *groups;
    wall_columns columns;
    // Neighbouring columns seldom differ in these.
    cell lit_by;
    face side;
    light_line lamps;
} projector;

// A mipmap level, and the depths that it serves: beyond `near`, up to `far`.
typedef struct level_range {
    image level;
    uint32_t shift;
    double near, far;
} level_range;

static double farthest_for(const camera *c, const image *level) {
    return c->projection.focal / MAX(level->width, level->height);
}

static inline level_range level_range_at(const camera *c, const texture *t, double depth) {
    const image *level = wall_level(c, t, depth);
    const bool has_mipmaps = c->projection.filter == CUB_FILTER_MIPMAP;
    const bool is_last = !has_mipmaps || level == t->levels + t->level_count - 1;
    return (level_range){*level, strip_shift_for(level->height),
                         level == t->levels ? 0 : farthest_for(c, level - 1),
                         is_last ? DBL_MAX : farthest_for(c, level)};
}

static inline void set_column(projector *p, int32_t x, const level_range *r, double depth,
                              double offset) {
    p->groups[(uint32_t)x / GROUP_COLUMNS].texels[(uint32_t)x % GROUP_COLUMNS] =
        wall_texels(&r->level, offset);
    p->columns.depth[x] = depth;
    p->columns.end[x] = (int32_t)(r->level.height << r->shift);
    p->columns.shift[x] = r->shift;
}

static void find_lamps(projector *p, const wall_hit *seen) {
    if (seen->side != p->side || seen->lit_by.x != p->lit_by.x || seen->lit_by.y != p->lit_by.y) {
        p->lamps = wall_hit_lamps(seen, p->plan->view, &p->plan->camera);
        p->lit_by = seen->lit_by;
        p->side = seen->side;
    }
}

static inline void set_light(projector *p, int32_t x, double along, bool glows) {
    const int32_t place = sample_position(along);
    const size_t first = (size_t)place >> WEIGHT_SHIFT;
    p->columns.lamps[0][x] = sample_color(&p->lamps, first);
    p->columns.lamps[1][x] = sample_color(&p->lamps, first + 1);
    p->columns.along[x] = place;
    p->columns.glows[x] = -(int32_t)glows;
}

// One column whose ray has met a door's cell.
static void add_column(projector *p, int32_t x, const wall_hit *seen) {
    const double depth = MAX(seen->depth, MIN_WALL_DEPTH);
    const image *level = wall_level(&p->plan->camera, seen->texture, depth);
    set_column(p, x, &(level_range){*level, strip_shift_for(level->height), 0, 0}, depth,
               seen->offset);
    if (p->columns.is_shaded) {
        find_lamps(p, seen);
        set_light(p, x, seen->along, seen->glows);
    }
}

// Columns that all hit one face, with no door in their way. The compiler makes a copy with light
// and one without.
__attribute__((always_inline)) static inline void
add_face(projector *p, const hit *hits, column_range columns, wall_hit seen, bool is_shaded) {
    const camera c = p->plan->camera; // copies are safe from stores to the columns
    const int32_t first = p->first;
    hit h = hits[columns.left];
    level_range r = level_range_at(&c, seen.texture, MAX(h.depth, MIN_WALL_DEPTH));
    if (is_shaded) {
        find_lamps(p, &seen);
    }
    for (int32_t x = columns.left; x < columns.right; x++) {
        h.depth = hits[x].depth;
        const double along = hit_along(&h, c.eye, camera_ray(&c, first + x));
        const double depth = MAX(h.depth, MIN_WALL_DEPTH);
        if (depth <= r.near || depth > r.far) {
            r = level_range_at(&c, seen.texture, depth);
        }
        set_column(p, x, &r, depth, hit_offset(&h, along));
        if (is_shaded) {
            set_light(p, x, along, seen.glows);
        }
    }
}

static bool is_door(const cub_scene *scene, int32_t x, int32_t y) {
    return scene_tile(scene, x, y)->kind == TILE_DOOR;
}

static void add_columns(projector *p, const hit *hits, int32_t count, panel_stack *stacks) {
    const frame_plan *plan = p->plan;
    const camera *c = &plan->camera;
    const bool is_in_doorway = is_door(plan->scene, (int32_t)c->eye.x, (int32_t)c->eye.y);
    for (int32_t x = 0, end = 0; x < count; x = end) {
        const wall_hit seen = doors_march(plan->view, c, camera_ray(c, p->first + x), hits[x],
                                          &stacks[x / GROUP_COLUMNS], x % GROUP_COLUMNS);
        end = x + 1;
        if (is_in_doorway || is_door(plan->scene, hits[x].x, hits[x].y)) {
            add_column(p, x, &seen);
            continue;
        }
        while (end < count && hits_share_face(&hits[x], &hits[end])) {
            end++;
        }
        if (plan->is_plain) {
            add_face(p, hits, (column_range){x, end}, seen, false);
        } else {
            add_face(p, hits, (column_range){x, end}, seen, true);
        }
    }
}

// Past the frame's right edge the last column repeats, so every strip can be read.
static void fill_last_group(projector *p, int32_t count) {
    wall_columns *w = &p->columns;
    strip_group *g = &p->groups[(count - 1) / GROUP_COLUMNS];
    for (int32_t x = count; x % GROUP_COLUMNS != 0; x++) {
        g->texels[x % GROUP_COLUMNS] = g->texels[(count - 1) % GROUP_COLUMNS];
        w->depth[x] = w->depth[count - 1];
        w->end[x] = w->end[count - 1];
        w->shift[x] = w->shift[count - 1];
        w->lamps[0][x] = w->lamps[1][x] = 0;
        w->along[x] = w->glows[x] = 0;
    }
}

void walls_project(const frame_plan *plan, int32_t first, int32_t count) {
    hit hits[CAST_MAX_COLUMNS];
    cast_columns(plan->scene, &plan->camera, first, count, hits);

    panel_stack *stacks = &plan->panels[first / GROUP_COLUMNS];
    for (int32_t n = 0; n < groups_in(count); n++) {
        stacks[n].count = 0;
        stacks[n].overflowed = 0;
    }
    projector p; // the columns are not cleared
    p.plan = plan;
    p.first = first;
    p.groups = &plan->walls[first / GROUP_COLUMNS];
    p.lit_by = (cell){INT32_MIN, 0};
    p.side = FACE_COUNT;
    p.columns.is_shaded = !plan->is_plain;
    p.columns.ambient = plan->ambient;
    p.columns.fog = plan->scene->fog;
    add_columns(&p, hits, count, stacks);
    fill_last_group(&p, count);
    plan->kernel->project_walls(&plan->camera, &p.columns, count, p.groups);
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
        plan->has_panels |= plan->panels[n].count > 0;
    }
}

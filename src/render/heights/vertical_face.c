#include "render/heights/vertical_face.h"

#include "render/heights/face_light.h"

// Units of height in one row: more than any face has, and few enough to be counted in fixed point.
#define MAX_STEP 1e4

#define SLOPE_ONE ((float)(1 << SLOPE_SHIFT))

// A strip with no more rows than this has one shade.
enum { FEW_ROWS = 6 };

// One column of a face.
typedef struct face_column {
    int32_t x;
    double step; // units of height in a row
    double depth;
    int32_t cells; // how many of the face's are before it
    double along;  // in its own cell
} face_column;

// The texture coordinate down a column, in a strip's fixed point.
typedef struct texture_walk {
    int32_t row;
    int64_t units; // how many times the texture has repeated below the anchor
    int64_t coordinate, step;
    uint32_t end, shift;
} texture_walk;

// A graded strip's light may not fall below this.
#define DIMMEST_GRADE (BAND_ROWS + 2.0F)

static inline light_quad at_least_dimmest(light_quad light) {
    const integer_quad is_more = light > DIMMEST_GRADE;
    const light_quad least = (light_quad){0} + DIMMEST_GRADE;
    return (light_quad)(((integer_quad)light & is_more) | ((integer_quad)least & ~is_more));
}

static inline void add_lit_strip(const face_job *j, const face_column *at, const lit_tile *t,
                                 fog_sample fogged, const texel *texels, strip_rows rows) {
    const float transmittance = (float)fogged.transmittance / LIGHT_ONE;
    light_quad light = light_quad_along(t->upper, at->along) * transmittance;
    const light_quad lower =
        t->is_even ? light : light_quad_along(t->lower, at->along) * transmittance;
    if (t->is_even || t->height <= FEW_ROWS * at->step) {
        const shade even = shade_of(light_of_quad((light + lower) * 0.5F), fogged.fog_color);
        strip_queue_add(j->queue, at->x, texels, rows, even, (float)at->depth);
        return;
    }
    // The share of `lower` in the strip's first row and in its last.
    const int32_t steps = rows.bottom - rows.top - 1;
    const double z = j->camera->eye_height + (j->camera->horizon - rows.top - 0.5) * at->step;
    const double start = (t->high - z) * t->per_height;
    const float first = (float)clamped(start, 0, 1);
    const float last = (float)clamped(start + steps * at->step * t->per_height, 0, 1);
    light = at_least_dimmest(light);
    const light_quad change = at_least_dimmest(lower) - light;
    const float per_row = (last - first) * SLOPE_ONE / (float)MAX(steps, 1);
    strip_queue_add(j->queue, at->x, texels, rows,
                    shade_of(light_of_quad(light + change * first), fogged.fog_color),
                    (float)at->depth);
    strip_queue_grade(j->queue, at->x, light_of_quad(change * per_row));
}

// The next strip ends with the texture, or at `bottom`. The walk is over once `row` is `bottom`.
static inline strip_rows walk_next(texture_walk *w, int32_t bottom) {
    const int32_t top = w->row;
    const uint32_t start = (uint32_t)w->coordinate;
    w->row = bottom;
    if (w->coordinate + w->step * (bottom - top - 1) >= w->end) {
        const uint32_t steps = w->step < w->end ? (w->end - 1 - start) / (uint32_t)w->step : 0;
        w->row = top + (int32_t)steps + 1;
        w->coordinate += w->step * (steps + 1) - w->end;
        w->units++;
        if (w->coordinate >= w->end) { // a unit is less than a row high
            w->units += w->coordinate / w->end;
            w->coordinate %= w->end;
        }
    }
    const uint32_t step = w->row - top > 1 ? (uint32_t)w->step : 0;
    return (strip_rows){top, w->row, start - step * (uint32_t)top, step, w->shift};
}

static const image *level_at(const vertical_face *f, const camera *c, int32_t x) {
    return c->projection.filter == CUB_FILTER_MIPMAP
               ? texture_level(f->texture, edge_scale_at(f->scale, x))
               : f->texture->levels;
}

// The first column that needs another mipmap level than `left` does, or else `right`. The scale is
// linear, so a level that is right for two columns is right for all between them.
static int32_t end_of_level(const vertical_face *f, const camera *c, const image *level,
                            int32_t left, int32_t right) {
    for (int32_t tried = right - 1; right - left > 1; tried = (left + right) / 2) {
        if (level_at(f, c, tried) == level) {
            left = tried;
        } else {
            right = tried;
        }
    }
    return right;
}

static face_job face_job_of(const vertical_face *f, const camera *c, strip_queue *q) {
    const bool runs_south = face_is_across_x(f->hit.toward);
    const int32_t back = MIN(f->extra, 0);
    const cell first = {f->hit.x + (runs_south ? 0 : back), f->hit.y + (runs_south ? back : 0)};
    return (face_job){f, c, q, first, runs_south, (double)f->anchor / CELL};
}

// Its `end` depends on the mipmap level, and is left to the caller.
static face_mapping mapping_of(const face_job *j) {
    const vertical_face *f = j->face;
    const camera *c = j->camera;
    const cub_scene *scene = j->queue->plan->scene;
    const point ray = camera_ray(c, j->queue->origin);
    return (face_mapping){
        .scale = f->scale,
        .focal = c->projection.focal,
        .horizon = c->horizon,
        .along_eye = j->runs_south ? c->eye.y - j->first_cell.y : c->eye.x - j->first_cell.x,
        .along_first = c->projection.focal * (j->runs_south ? ray.y : ray.x),
        .along_step = c->projection.focal * (j->runs_south ? c->sideways.y : c->sideways.x),
        .length = MAX(f->extra, -f->extra) + (1 - JUST_BELOW),
        .anchor_drop = c->eye_height - j->anchor,
        .light = f->glows ? LIGHT_FULL : j->queue->plan->ambient,
        .fog = scene->fog,
    };
}

// Draws no more than FACE_COLUMNS columns, which show one mipmap level. The compiler makes a copy
// with lamps and one without.
__attribute__((always_inline)) static inline void draw_columns(const face_job *j, face_mapping *m,
                                                               const image *mip, region r,
                                                               face_light *lamps, bool has_lamps) {
    const vertical_face f = *j->face; // copies are safe from stores to the queue
    const image level = *mip;
    const uint32_t shift = strip_shift_for(level.height);
    const uint32_t end = level.height << shift;
    m->end = (int32_t)end;
    face_columns all;
    kernel_for_columns(j->queue->plan->kernel, r.columns)->map_face(m, &r, &all);

    const bool has_fog = m->fog.distance > 0;
    shade even = shade_of(m->light, 0);
    fog_sample fogged = {LIGHT_ONE, 0};
    for (int32_t i = 0; i < r.columns.right - r.columns.left; i++) {
        const int32_t bottom = r.bottom[i];
        if (r.top[i] >= bottom) {
            continue;
        }
        const face_column at = {r.columns.left + i, all.step[i], m->focal * all.step[i],
                                all.cells[i], all.along[i]};
        double along = at.along;
        if (f.opening > 0 && !find_on_panel(f.motion, (double)f.opening / CELL, &along)) {
            continue;
        }
        const uint32_t u = (uint32_t)(hit_offset(&f.hit, along) * level.width);
        const texel *texels = image_column(&level, MIN(u, level.width - 1));
        if (has_fog) {
            fogged = (fog_sample){all.transmittance[i], all.fog_color[i]};
            even = (shade){all.red_blue[i], all.green[i], all.fog_color[i]};
        }
        const int64_t step = (int64_t)(MIN(at.step, MAX_STEP) * end) + 1;
        texture_walk w = {r.top[i], all.units[i], all.coordinate[i], step, end, shift};
        while (w.row < bottom) {
            const int64_t units = w.units;
            const strip_rows rows = walk_next(&w, bottom);
            if (has_lamps && fogged.transmittance > 0) {
                add_lit_strip(j, &at, face_light_tile(lamps, at.cells, units), fogged, texels,
                              rows);
            } else {
                strip_queue_add(j->queue, at.x, texels, rows, even, (float)at.depth);
            }
        }
    }
}

void vertical_face_draw(const vertical_face *f, const camera *c, region r, strip_queue *q) {
    const face_job j = face_job_of(f, c, q);
    face_mapping m = mapping_of(&j);
    face_light lamps;
    face_light_begin(&lamps, j);
    for (int32_t left = r.columns.left, right = 0; left < r.columns.right; left = right) {
        const image *level = level_at(f, c, left);
        right = end_of_level(f, c, level, left, MIN(left + FACE_COLUMNS, r.columns.right));
        const int32_t done = left - r.columns.left;
        const region some = {{left, right}, r.top + done, r.bottom + done};
        if (q->plan->scene->lightmap.blocks && !f->glows) {
            draw_columns(&j, &m, level, some, &lamps, true);
        } else {
            draw_columns(&j, &m, level, some, &lamps, false);
        }
    }
}

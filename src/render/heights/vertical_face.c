#include "render/heights/vertical_face.h"

#include "render/heights/face_light.h"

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

height_limits vertical_face_extent(const vertical_face *f, const camera *c, column_range columns) {
    const int32_t top = f->anchor + CELL;
    if (f->low < f->anchor || f->high > top) { // the texture repeats
        return (height_limits){f->low, f->high};
    }
    // Shrinking spreads a texel by less than two of the mipmap's own.
    const uint32_t fewest =
        MIN(level_at(f, c, columns.left)->height, level_at(f, c, columns.right - 1)->height);
    const double margin = 2.0 * CELL / fewest;
    const double texel_height = (double)CELL / f->texture->levels->height;
    const extent shown = f->texture->extents[0];
    return (height_limits){MAX(f->low, top - (int32_t)(shown.bottom * texel_height + margin)),
                           MIN(f->high, top - (int32_t)(shown.top * texel_height - margin))};
}

static face_job face_job_of(const vertical_face *f, const camera *c, strip_queue *q) {
    const bool runs_south = face_is_across_x(f->hit.toward);
    const int32_t back = MIN(f->extra, 0);
    const cell first = {f->hit.x + (runs_south ? 0 : back), f->hit.y + (runs_south ? back : 0)};
    return (face_job){f, c, q, first, runs_south};
}

// The mipmap level is left to the caller.
static face_mapping mapping_of(const face_job *j) {
    const vertical_face *f = j->face;
    const camera *c = j->camera;
    const cub_scene *scene = j->queue->plan->scene;
    const point ray = camera_ray(c, j->queue->part.origin);
    return (face_mapping){
        .scale = f->scale,
        .focal = c->projection.focal,
        .horizon = c->horizon,
        .along_eye = j->runs_south ? c->eye.y - j->first_cell.y : c->eye.x - j->first_cell.x,
        .along_first = c->projection.focal * (j->runs_south ? ray.y : ray.x),
        .along_step = c->projection.focal * (j->runs_south ? c->sideways.y : c->sideways.x),
        .length = MAX(f->extra, -f->extra) + (1 - JUST_BELOW),
        .anchor_drop = c->eye_height - (double)f->anchor / CELL,
        .offset_first = hit_offset(&f->hit, 0),
        .offset_sign = hit_offset(&f->hit, 1) - hit_offset(&f->hit, 0),
        .light = f->glows ? LIGHT_FULL : j->queue->plan->ambient,
        .fog = scene->fog,
    };
}

// A door that moves sideways takes its texture with it, and leaves some columns open.
static void slide_panel(const vertical_face *f, const face_mapping *m, face_columns *c) {
    for (int32_t i = c->range.left; i < c->range.right; i++) {
        double along = c->along[i];
        if (find_on_panel(f->motion, (double)f->opening / CELL, &along)) {
            c->texels[i] = face_texels(m, along);
        } else {
            c->bottom[i] = c->top[i];
            c->units[i] = NO_UNITS;
        }
    }
}

// Adds the strips of a face's columns in one group, a tile at a time. `lamps` is NULL if none can
// light the face, and then its cells need not be told apart.
static void add_strips(const face_job *j, const face_mapping *m, face_light *lamps, int32_t group,
                       face_columns *c) {
    static const lit_tile dark = {.is_even = true};
    const kernel *k = j->queue->plan->kernel;
    for (const int32_t right = c->range.right; c->range.left < right;
         c->range.left = c->range.right) {
        const int32_t cells = c->cells[c->range.left];
        int32_t units = NO_UNITS;
        int32_t i = c->range.left;
        for (; i < right && (!lamps || c->cells[i] == cells); i++) {
            units = MIN(units, c->units[i]);
        }
        c->range.right = i;
        while (units != NO_UNITS) {
            const lit_tile *lit = lamps ? face_light_tile(lamps, j, cells, units) : &dark;
            strip_layer *to = strip_queue_reserve(j->queue, group,
                                                  stencil_columns(c->range.left, i), !lit->is_even);
            units = k->cut_strips(m, c, units, lit, &to->strips, &to->slopes);
        }
    }
}

void vertical_face_draw(const vertical_face *f, const camera *c, region r, strip_queue *q) {
    const face_job j = face_job_of(f, c, q);
    face_mapping m = mapping_of(&j);
    face_light lamps;
    face_light_begin(&lamps, 0);
    const bool has_lamps = q->plan->scene->lightmap.blocks && !f->glows;
    for (int32_t x = r.columns.left, level_end = x; x < r.columns.right;) {
        if (x == level_end) {
            const image *level = level_at(f, c, x);
            level_end = end_of_level(f, c, level, x, r.columns.right);
            m.mip = *level;
        }
        const int32_t group = x / GROUP_COLUMNS;
        const int32_t done = x - r.columns.left;
        const region part = {
            {x, MIN((group + 1) * GROUP_COLUMNS, level_end)}, r.top + done, r.bottom + done};
        face_columns some;
        q->plan->kernel->map_face(&m, &part, &some);
        x = part.columns.right;
        if (f->opening > 0) {
            slide_panel(f, &m, &some);
        }
        add_strips(&j, &m, has_lamps ? &lamps : NULL, group, &some);
    }
}

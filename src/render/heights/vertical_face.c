#include "render/heights/vertical_face.h"

#include "render/visibility/wall_hit.h"

// A row whose centre is right on the texture's upper edge shows its first texel, however it rounds.
#define JUST_BELOW 1e-9

// Light is sampled this far inside a face's ends, so that it is not taken from the space beyond.
#define LIGHT_INSET 0.01

// Units of height in one row: more than any face has, and few enough to be counted in fixed point.
#define MAX_STEP 1e4

// A strip with no more rows than this has one shade.
enum { FEW_ROWS = 6 };

// What a face's columns share.
typedef struct face_job {
    const vertical_face *face;
    const camera *camera;
    strip_queue *queue;
    cell first_cell; // at the face's west or north end
    bool runs_south;
    // How far along the face a column is, from there: `eye + (first + x * step) / scale`.
    double along_eye, along_first, along_step;
    double length;
    double anchor;
} face_job;

// One column of a face.
typedef struct face_column {
    int32_t x;
    double scale, step; // rows for a unit of height, and its inverse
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

// The light in one column of a face that lamps may reach.
typedef struct column_light {
    fog_sample fog;
    double height; // where it was last sampled
    light_rgb sample;
} column_light;

static int64_t whole_part(double value) {
    const int64_t truncated = (int64_t)value;
    return truncated - (value < (double)truncated);
}

static light_rgb sample_light(const face_job *j, const face_column *at, double z) {
    const view *v = j->queue->plan->view;
    const hit h = {.x = j->first_cell.x + (j->runs_south ? 0 : at->cells),
                   .y = j->first_cell.y + (j->runs_south ? at->cells : 0),
                   .toward = j->face->hit.toward};
    if (j->face->is_panel) {
        return light_on_panel(v, j->camera, (cell){h.x, h.y}, j->runs_south ? 0.5 : at->along,
                              j->runs_south ? at->along : 0.5, z);
    }
    return light_on_face(v, j->camera, hit_front(&h), h.toward, at->along, z);
}

// Two strips of a column share the sample where they meet.
static light_rgb light_at(const face_job *j, const face_column *at, column_light *l, double z) {
    if (z != l->height) {
        l->sample = fog_attenuate(sample_light(j, at, z), l->fog);
        l->height = z;
    }
    return l->sample;
}

// Light is sampled at both ends of what the face has of a unit of height, and changes linearly
// between them. So it does not depend on how much of the strip is hidden.
static void add_lit_strip(const face_job *j, const face_column *at, column_light *l,
                          const texel *texels, strip_rows rows, double unit_top) {
    const double high = MIN(unit_top, j->face->high * (1.0 / CELL) - LIGHT_INSET);
    const double low = MAX(unit_top - 1, j->face->low * (1.0 / CELL) + LIGHT_INSET);
    const float depth = (float)at->depth;
    if (j->queue->blends || (high - low) * at->scale <= FEW_ROWS ||
        high - low <= (double)LIGHT_LEVEL_HEIGHT / CELL) {
        const shade middle = shade_of(light_at(j, at, l, 0.5 * (low + high)), l->fog.fog_color);
        strip_queue_add(j->queue, at->x, texels, rows, middle, depth);
        return;
    }
    const light_rgb upper = light_at(j, at, l, high);
    const light_rgb lower = light_at(j, at, l, low);
    if (upper.of[0] == lower.of[0] && upper.of[1] == lower.of[1] && upper.of[2] == lower.of[2]) {
        strip_queue_add(j->queue, at->x, texels, rows, shade_of(upper, l->fog.fog_color), depth);
        return;
    }
    // The share of `lower` in the strip's first row and in its last.
    const int32_t steps = rows.bottom - rows.top - 1;
    const double per_unit = 1 / (high - low);
    const double z = j->camera->eye_height + (j->camera->horizon - rows.top - 0.5) * at->step;
    const double start = (high - z) * per_unit;
    const double end = start + steps * at->step * per_unit;
    const double first = CLAMP(start, 0.0, 1.0);
    const double last = CLAMP(end, 0.0, 1.0);
    const double per_row = steps > 0 ? (double)(1 << SLOPE_SHIFT) / steps : 0;
    light_rgb light;
    light_rgb slope;
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t from = MAX(upper.of[c], BAND_ROWS + 1);
        const int32_t change = MAX(lower.of[c], BAND_ROWS + 1) - from;
        light.of[c] = from + (int32_t)(change * first);
        slope.of[c] = (int32_t)((from + (int32_t)(change * last) - light.of[c]) * per_row);
    }
    strip_queue_add(j->queue, at->x, texels, rows, shade_of(light, l->fog.fog_color), depth);
    strip_queue_grade(j->queue, at->x, slope);
}

static inline face_column face_column_at(const face_job *j, int32_t x) {
    face_column at = {x, .scale = edge_scale_at(j->face->scale, x)};
    at.step = 1 / at.scale;
    at.depth = j->camera->projection.focal * at.step;
    const double exact = j->along_eye + (j->along_first + x * j->along_step) * at.step;
    const double along = CLAMP(exact, 0.0, j->length);
    at.cells = (int32_t)along;
    at.along = along - at.cells;
    return at;
}

static inline texture_walk walk_from(const face_job *j, const face_column *at, const image *level,
                                     int32_t top) {
    const double anchor_row = j->camera->horizon + (j->camera->eye_height - j->anchor) * at->scale;
    const double below = (top + 0.5 - anchor_row) * at->step + JUST_BELOW; // the anchor, in units
    const int64_t units = whole_part(below);
    const uint32_t shift = strip_shift_for(level->height);
    const uint32_t end = level->height << shift;
    const uint32_t start = (uint32_t)((below - (double)units) * end);
    return (texture_walk){
        top, units, MIN(start, end - 1), (int64_t)(MIN(at->step, MAX_STEP) * end) + 1, end, shift};
}

// The next strip ends with the texture, or at `bottom`.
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

static face_job face_job_of(const vertical_face *f, const camera *c, strip_queue *q) {
    const bool runs_south = face_is_across_x(f->hit.toward);
    const int32_t back = MIN(f->extra, 0);
    const cell first = {f->hit.x + (runs_south ? 0 : back), f->hit.y + (runs_south ? back : 0)};
    const point ray = camera_ray(c, q->origin);
    return (face_job){f,
                      c,
                      q,
                      first,
                      runs_south,
                      .along_eye = runs_south ? c->eye.y - first.y : c->eye.x - first.x,
                      .along_first = c->projection.focal * (runs_south ? ray.y : ray.x),
                      .along_step =
                          c->projection.focal * (runs_south ? c->sideways.y : c->sideways.x),
                      .length = MAX(f->extra, -f->extra) + (1 - JUST_BELOW),
                      .anchor = (double)f->anchor / CELL};
}

// The compiler makes a copy with lamps and one without.
__attribute__((always_inline)) static inline void
draw_columns(const vertical_face *f, const camera *c, region r, strip_queue *q, bool has_lamps) {
    const face_job j = face_job_of(f, c, q);
    const fog *scene_fog = &q->plan->scene->fog;
    const light_rgb even_light = f->glows ? LIGHT_FULL : light_ambient(q->plan->scene);
    // A mipmap level that is right for both ends of the region is right for all of it.
    const image *first_level = level_at(f, c, r.columns.left);
    const bool has_one_level = level_at(f, c, r.columns.right - 1) == first_level;
    shade even = shade_of(even_light, 0);
    column_light light = {.fog = {LIGHT_ONE, 0}};
    for (int32_t i = 0; i < r.columns.right - r.columns.left; i++) {
        const int32_t bottom = r.bottom[i];
        if (r.top[i] >= bottom) {
            continue;
        }
        const face_column at = face_column_at(&j, r.columns.left + i);
        double along = at.along;
        if (f->opening > 0 && !find_on_panel(f->motion, (double)f->opening / CELL, &along)) {
            continue;
        }
        const image *level = has_one_level ? first_level : texture_level(f->texture, at.scale);
        const uint32_t u = (uint32_t)(hit_offset(&f->hit, along) * level->width);
        const texel *texels = image_column(level, MIN(u, level->width - 1));
        if (scene_fog->distance > 0) {
            light.fog = fog_at(scene_fog, at.depth);
            even = shade_of(fog_attenuate(even_light, light.fog), light.fog.fog_color);
        }
        light.height = HEIGHT_SKY;
        for (texture_walk w = walk_from(&j, &at, level, r.top[i]); w.row < bottom;) {
            const double unit_top = j.anchor - (double)w.units;
            const strip_rows rows = walk_next(&w, bottom);
            if (has_lamps && light.fog.transmittance > 0) {
                add_lit_strip(&j, &at, &light, texels, rows, unit_top);
            } else {
                strip_queue_add(q, at.x, texels, rows, even, (float)at.depth);
            }
        }
    }
}

void vertical_face_draw(const vertical_face *f, const camera *c, region r, strip_queue *q) {
    if (q->plan->scene->lightmap.blocks && !f->glows) {
        draw_columns(f, c, r, q, true);
    } else {
        draw_columns(f, c, r, q, false);
    }
}

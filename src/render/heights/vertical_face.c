#include "render/heights/vertical_face.h"

#include "render/visibility/wall_hit.h"

// A row whose centre is right on the texture's upper edge shows its first texel, however it rounds.
#define JUST_BELOW 1e-9

// Light is sampled this far inside a face's ends, so that it is not taken from the space beyond.
#define LIGHT_INSET 0.01

// A strip with no more rows than this has one shade.
enum { FEW_ROWS = 6 };

// What a face's columns share.
typedef struct face_job {
    const vertical_face *face;
    const camera *camera;
    strip_queue *queue;
    light_rgb even_light; // all that there is, unless it has lamps
    bool has_lamps, has_fog;
    int32_t first_cell; // its west or north end, from the hit's cell
    double last_along;  // just short of its other end
} face_job;

// One column of a face.
typedef struct face_column {
    int32_t x;
    double scale, step; // rows for a unit of height, and its inverse
    double depth;
    hit hit;  // on the one of the face's cells that the column shows
    point in; // from that cell's north-west corner
    double along;
    fog_sample fog;
    double lit_height; // where light was last sampled
    light_rgb lit;
} face_column;

static int64_t whole_part(double value) {
    const int64_t truncated = (int64_t)value;
    return truncated - (value < (double)truncated);
}

// Two strips of a column share the sample where they meet.
static light_rgb light_at(const face_job *j, face_column *at, double z) {
    if (z != at->lit_height) {
        const hit *h = &at->hit;
        const view *v = j->queue->plan->view;
        const light_rgb light =
            j->face->is_panel
                ? light_on_panel(v, j->camera, (cell){h->x, h->y}, at->in.x, at->in.y, z)
                : light_on_face(v, j->camera, hit_front(h), h->toward, at->along, z);
        at->lit = fog_attenuate(light, at->fog);
        at->lit_height = z;
    }
    return at->lit;
}

// Light is sampled at both ends of what the face has of a unit of height, and changes linearly
// between them. So it does not depend on how much of the strip is hidden.
static void add_lit_strip(const face_job *j, face_column *at, const strip_geometry *s,
                          double unit_top) {
    const double high = MIN(unit_top, j->face->high * (1.0 / CELL) - LIGHT_INSET);
    const double low = MAX(unit_top - 1, j->face->low * (1.0 / CELL) + LIGHT_INSET);
    const strip_rows rows = strip_to_fixed_point(s);
    const float depth = (float)at->depth;
    if (j->queue->blends || (high - low) * at->scale <= FEW_ROWS ||
        high - low <= (double)LIGHT_LEVEL_HEIGHT / CELL) {
        const shade middle = shade_of(light_at(j, at, 0.5 * (low + high)), at->fog.fog_color);
        strip_queue_add(j->queue, at->x, s->texels, rows, middle, depth);
        return;
    }
    const light_rgb upper = light_at(j, at, high);
    const light_rgb lower = light_at(j, at, low);
    if (upper.of[0] == lower.of[0] && upper.of[1] == lower.of[1] && upper.of[2] == lower.of[2]) {
        strip_queue_add(j->queue, at->x, s->texels, rows, shade_of(upper, at->fog.fog_color),
                        depth);
        return;
    }
    // The share of `lower` in the strip's first row and in its last.
    const int32_t steps = s->bottom - s->top - 1;
    const double per_unit = 1 / (high - low);
    const double start = (high - unit_top + s->start) * per_unit;
    const double end = start + steps * s->step * per_unit;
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
    strip_queue_add(j->queue, at->x, s->texels, rows, shade_of(light, at->fog.fog_color), depth);
    strip_queue_grade(j->queue, at->x, slope);
}

// NULL if a door has moved out of the column's way.
static inline const texel *column_of_texture(const vertical_face *f, const image *level,
                                             double along) {
    if (f->opening > 0 && !find_on_panel(f->motion, (double)f->opening / CELL, &along)) {
        return NULL;
    }
    const uint32_t u = (uint32_t)(hit_offset(&f->hit, along) * level->width);
    return image_column(level, MIN(u, level->width - 1));
}

static inline void draw_column(const face_job *j, int32_t x, int32_t top, int32_t bottom) {
    const vertical_face *f = j->face;
    const camera *c = j->camera;
    const point ray = camera_ray(c, j->queue->origin + x);
    face_column at;
    at.x = x;
    at.scale = edge_scale_at(f->scale, x);
    at.step = 1 / at.scale;
    at.depth = c->projection.focal * at.step;
    at.hit = f->hit;
    at.in = (point){c->eye.x + at.depth * ray.x - f->hit.x, c->eye.y + at.depth * ray.y - f->hit.y};
    const bool runs_south = face_is_across_x(f->hit.toward);
    const double along = CLAMP(runs_south ? at.in.y : at.in.x, j->first_cell, j->last_along);
    const int32_t passed = (int32_t)(along - j->first_cell) + j->first_cell;
    at.along = along - passed;
    *(runs_south ? &at.hit.y : &at.hit.x) += passed;
    const image *level = c->projection.filter == CUB_FILTER_MIPMAP
                             ? texture_level(f->texture, at.scale)
                             : f->texture->levels;
    const texel *texels = column_of_texture(f, level, at.along);
    if (!texels) {
        return;
    }
    at.fog =
        j->has_fog ? fog_at(&j->queue->plan->scene->fog, at.depth) : (fog_sample){LIGHT_ONE, 0};
    at.lit_height = HEIGHT_SKY;
    const shade even = shade_of(j->has_fog ? fog_attenuate(j->even_light, at.fog) : j->even_light,
                                at.fog.fog_color);

    const double anchor = (double)f->anchor / CELL;
    const double anchor_row = c->horizon + (c->eye_height - anchor) * at.scale;
    while (top < bottom) {
        const double below = (top + 0.5 - anchor_row) * at.step; // the anchor, in units
        const double unit = (double)whole_part(below + JUST_BELOW);
        const int32_t end = pixel_past(anchor_row + (unit + 1) * at.scale, bottom);
        const strip_geometry s = {texels,       level->height, top, MAX(end, top + 1),
                                  below - unit, at.step};
        if (j->has_lamps && at.fog.transmittance > 0) {
            add_lit_strip(j, &at, &s, anchor - unit);
        } else {
            strip_queue_add(j->queue, x, texels, strip_to_fixed_point(&s), even, (float)at.depth);
        }
        top = s.bottom;
    }
}

void vertical_face_draw(const vertical_face *f, const camera *c, region r, strip_queue *q) {
    const cub_scene *scene = q->plan->scene;
    const face_job j = {f,
                        c,
                        q,
                        f->glows ? LIGHT_FULL : light_ambient(scene),
                        !f->glows && scene->lightmap.blocks,
                        scene->fog.distance > 0,
                        MIN(f->extra, 0),
                        MAX(f->extra, 0) + (1 - JUST_BELOW)};
    for (int32_t i = 0; i < r.columns.right - r.columns.left; i++) {
        if (r.top[i] < r.bottom[i]) {
            draw_column(&j, r.columns.left + i, r.top[i], r.bottom[i]);
        }
    }
}

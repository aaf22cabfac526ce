#include "render/heights/vertical_face.h"

#include "render/visibility/wall_hit.h"

// A row whose centre is right on the texture's upper edge shows its first texel, however it rounds.
#define JUST_BELOW 1e-9

// One column of a face.
typedef struct face_column {
    double depth;
    point in; // from the north-west corner of the hit's cell
    double along;
} face_column;

static int64_t whole_part(double value) {
    const int64_t truncated = (int64_t)value;
    return truncated - (value < (double)truncated);
}

// A strip has one shade: that of the middle of what the face has of its unit of height.
static shade shade_of_unit(const view *v, const vertical_face *f, const camera *c,
                           const face_column *at, double unit_top) {
    const double low = MAX(unit_top - 1, f->low * (1.0 / CELL));
    const double high = MIN(unit_top, f->high * (1.0 / CELL));
    const double z = 0.5 * (low + high);
    light_rgb light = LIGHT_FULL;
    if (!f->glows && f->is_panel) {
        light = light_on_panel(v, c, (cell){f->hit.x, f->hit.y}, at->in.x, at->in.y, z);
    } else if (!f->glows) {
        light = light_on_face(v, c, hit_front(&f->hit), f->hit.toward, at->along, z);
    }
    return shade_at(v->scene, light, at->depth);
}

// The copies tell the compiler that no store to a strip can change the face or the camera.
void vertical_face_draw(const vertical_face *given, const camera *seen_by, region r,
                        strip_queue *q) {
    const vertical_face f = *given;
    const camera c = *seen_by;
    const view *v = q->plan->view;
    const bool is_shaded = scene_is_shaded(v->scene);
    const double anchor = (double)f.anchor / CELL;
    for (int32_t x = r.columns.left; x < r.columns.right; x++) {
        const int32_t bottom = r.bottom[x - r.columns.left];
        int32_t top = r.top[x - r.columns.left];
        if (top >= bottom) {
            continue;
        }
        const double scale = edge_scale_at(f.scale, x);
        const double step = 1 / scale;
        const point ray = camera_ray(&c, q->origin + x);
        face_column at = {.depth = c.projection.focal * step};
        at.in = (point){c.eye.x + at.depth * ray.x - f.hit.x, c.eye.y + at.depth * ray.y - f.hit.y};
        at.along = face_is_across_x(f.hit.toward) ? at.in.y : at.in.x;
        double along = at.along = CLAMP(at.along, 0.0, 1.0);
        if (f.opening > 0 && !find_on_panel(f.motion, (double)f.opening / CELL, &along)) {
            continue;
        }
        const image *level = c.projection.filter == CUB_FILTER_MIPMAP
                                 ? texture_level(f.texture, scale)
                                 : f.texture->levels;
        const uint32_t u = (uint32_t)(hit_offset(&f.hit, along) * level->width);
        const texel *texels = image_column(level, MIN(u, level->width - 1));

        const double anchor_row = c.horizon + (c.eye_height - anchor) * scale;
        while (top < bottom) {
            const double below = (top + 0.5 - anchor_row) * step; // the anchor, in units
            const double unit = (double)whole_part(below + JUST_BELOW);
            const int32_t end = pixel_past(anchor_row + (unit + 1) * scale, bottom);
            const strip_geometry s = {texels,       level->height, top, MAX(end, top + 1),
                                      below - unit, step};
            const shade light = is_shaded ? shade_of_unit(v, given, seen_by, &at, anchor - unit)
                                          : shade_of(LIGHT_FULL, 0);
            strip_queue_add(q, x, texels, strip_to_fixed_point(&s), light, (float)at.depth);
            top = s.bottom;
        }
    }
}

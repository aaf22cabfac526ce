#include "render/light_rgb.h"

light_slice light_slice_of_floor(const view *v, cell in) {
    return (light_slice){.lower = lightmap_at(&v->scene->lightmap, in.x, in.y)};
}

light_slice light_slice_of_ceiling(const view *v, cell in) {
    return light_slice_of_floor(v, in);
}

light_slice light_slice_of_top(const view *v, cell in) {
    (void)v, (void)in;
    return (light_slice){0};
}

light_rgb light_slice_add(light_rgb ambient, const light_slice *s, const view *v, const camera *c,
                          double x, double y) {
    (void)v, (void)c;
    return s->lower ? add_lightmap(ambient, s->lower, x, y) : ambient;
}

light_rgb light_on_face(const view *v, const camera *c, cell before, face side, double along,
                        double z) {
    (void)c, (void)z;
    return grid_contains(&v->scene->grid, before.x, before.y)
               ? light_on_side(v->scene, before, side, along)
               : light_ambient(v->scene);
}

light_rgb light_on_panel(const view *v, const camera *c, cell in, double x, double y, double z) {
    (void)c, (void)z;
    return light_in_cell(v->scene, in, x, y);
}

light_rgb light_on_sprite(const view *v, point at, double z) {
    (void)z;
    const cell in = {(int32_t)at.x, (int32_t)at.y};
    return grid_contains(&v->scene->grid, in.x, in.y)
               ? light_in_cell(v->scene, in, at.x - in.x, at.y - in.y)
               : light_ambient(v->scene);
}

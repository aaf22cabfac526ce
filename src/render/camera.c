#include "render/camera.h"

#include <float.h>

double projection_focal(int32_t width, fixed fov) {
    return 0.5 * width * ((double)angle_cos(fov / 2) / (double)angle_sin(fov / 2));
}

camera camera_at(const projection *l, pose p) {
    const double sine = (double)angle_sin(p.heading) / TRIG_ONE;
    const double cosine = (double)angle_cos(p.heading) / TRIG_ONE;
    return (camera){
        .projection = *l,
        .eye = {(double)p.x / CELL, (double)p.y / CELL},
        .forward = {sine, -cosine},
        .sideways = {cosine / l->focal, sine / l->focal},
        .eye_height = 0.5,
        .horizon = 0.5 * l->height,
    };
}

camera camera_of(const projection *l, const view *v) {
    const fixed pitch = angle_wrap(v->pitch);
    camera c = camera_at(l, v->camera);
    c.eye_height = (double)v->eye_height / CELL;
    c.horizon += l->focal * ((double)angle_sin(pitch) / (double)angle_cos(pitch));
    return c;
}

double camera_plane_depth(const camera *c, int32_t row) {
    const double below = row + 0.5 - c->horizon;
    if (below == 0) {
        return FLT_MAX;
    }
    const double drop = below > 0 ? c->eye_height : c->eye_height - 1;
    return drop * c->projection.focal / below;
}

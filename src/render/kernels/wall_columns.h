// The walls that some columns of a flat scene show, before they are projected into strips. It is a
// structure of arrays, so that a kernel can project columns together whatever faces they hit.
#pragma once

#include "render/camera.h"
#include "render/kernels/strips.h"

enum { WALL_COLUMNS = 128, WALL_ROOM = WALL_COLUMNS + GROUP_COLUMNS }; // for the last vector

typedef struct wall_columns {
    double depth[WALL_ROOM];
    const texel *texels[WALL_ROOM];
    // The texture's height in the strip's fixed point, and that point's bits of fraction.
    int32_t end[WALL_ROOM];
    uint32_t shift[WALL_ROOM];
    // The rest is read only in a shaded scene. Two samples of the lightmap, as colours, and the
    // share of the second.
    uint32_t lamps[2][WALL_ROOM];
    int32_t along[WALL_ROOM];
    int32_t glows[WALL_ROOM]; // all ones, or 0
    bool is_shaded;
    light_rgb ambient;
    fog fog;
} wall_columns;

// An eye may be placed right on a wall's face, which would then be infinitely tall.
#define MIN_WALL_DEPTH 1e-4

// A face, for columns that show it with one mipmap level. Its points are in its own axes: x is
// across it, and y along it.
typedef struct wall_face {
    point forward, sideways; // the camera's
    double middle;           // the column whose ray is `forward`
    double gap;              // from the eye to the face
    double eye, start;       // the y of the eye, and of the face's west or north end
    bool is_mirrored;        // its texture starts at the other end
    bool glows;
    image level;
    const light_sample *lamps; // as in a light_line
} wall_face;

static inline point wall_face_ray(const wall_face *f, int32_t column) {
    const double offset = column - f->middle;
    return (point){f->forward.x + offset * f->sideways.x, f->forward.y + offset * f->sideways.y};
}

static inline double wall_face_depth(const wall_face *f, int32_t column) {
    return f->gap * (1 / wall_face_ray(f, column).x);
}

// The column of texels at a texture coordinate from 0 to 1.
static inline const texel *wall_texels(const image *level, double offset) {
    const int32_t x = (int32_t)clamped(offset * level->width, 0, level->width - 1);
    return image_column(level, (uint32_t)x);
}

// The rows of a wall or a panel whose lower edge is at the height `lift`. The ceiling hides as much
// of its top.
static inline strip_geometry wall_geometry(const camera *c, double depth, double lift) {
    const double pixels = c->projection.focal / depth;
    const double upper_edge = c->horizon - (1 - c->eye_height) * pixels;
    const double lower_edge = c->horizon + (c->eye_height - lift) * pixels;
    strip_geometry s = {
        .top = camera_row(c, upper_edge),
        .bottom = camera_row(c, lower_edge),
        .step = depth / c->projection.focal,
    };
    s.start = (s.top + 0.5 - upper_edge) * s.step + lift;
    return s;
}

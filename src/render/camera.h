// The projection between the map and the frame.
//
// Depth is distance along the view axis: the "perpendicular distance" of raycasting tutorials. A
// ray is not of unit length. It is one unit deep, so the point `depth` along it is `eye + depth *
// ray`, and walls show no fisheye distortion.
//
// Everything is in doubles, with only + - * and /, which every machine rounds alike.
#pragma once

#include "base/macros.h"
#include "world/view.h"

typedef struct point {
    double x, y;
} point;

// What stays the same from frame to frame.
typedef struct projection {
    int32_t width, height;
    double focal; // focal length: the pixels that one cell covers at depth 1
    cub_filter filter;
    cub_faces faces;
} projection;

typedef struct camera {
    projection projection;
    point eye;
    point forward;
    point sideways;    // the camera plane: from one column's ray to the next
    double eye_height; // above the floor, in cells
    double horizon;    // below the frame's top edge, in pixels
} camera;

// The focal length that spreads the angle `fov` over `width` pixels.
double projection_focal(int32_t width, fixed fov);

// Level, and halfway between the floor and the ceiling.
camera camera_at(const projection *l, pose p);
// Pitch is y-shearing: it moves the horizon and tilts nothing, so walls stay upright.
camera camera_of(const projection *l, const view *v);

// The ray through the centre of a column.
static inline point camera_ray(const camera *c, int32_t column) {
    const double offset = column + 0.5 - 0.5 * c->projection.width;
    return (point){c->forward.x + offset * c->sideways.x, c->forward.y + offset * c->sideways.y};
}

// Unlike CLAMP's, these two steps are one instruction each.
static inline double clamped(double value, double low, double high) {
    const double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

// For a value from 0 to INT32_MAX.
static inline int32_t round_up(double value) {
    const double truncated = (int32_t)value;
    return (int32_t)(truncated + (truncated < value ? 1.0 : 0.0));
}

// The first of `count` pixels whose centre is at or past `edge`, or else `count`.
static inline int32_t pixel_past(double edge, double count) {
    return round_up(clamped(edge - 0.5, 0, count));
}

static inline int32_t camera_row(const camera *c, double y) {
    return pixel_past(y, c->projection.height);
}

static inline int32_t camera_column(const camera *c, double x) {
    return pixel_past(x, c->projection.width);
}

// The depth of the floor or the ceiling at the centre of a row.
double camera_plane_depth(const camera *c, int32_t row);

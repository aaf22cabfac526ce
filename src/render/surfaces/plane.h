// A plane is all the floors, all the ceilings or all the tops that a scene has at one height.
#pragma once

#include <float.h>

#include "render/light_slice.h"

// A top is that of a wall, or a roof.
typedef enum plane_kind { PLANE_FLOOR, PLANE_CEILING, PLANE_TOP } plane_kind;

typedef struct plane {
    plane_kind kind;
    int32_t height;
} plane;

static inline int32_t round_down(double value) {
    const int32_t truncated = (int32_t)value;
    return truncated - (value < truncated);
}

static inline cell cell_under(point at) {
    return (cell){round_down(at.x), round_down(at.y)};
}

// At the centre of a row that shows the plane.
static inline double plane_depth(plane p, const camera *c, int32_t row) {
    const double below = row + 0.5 - c->horizon;
    const double drop = c->eye_height - (double)p.height / CELL;
    return below != 0 ? drop * c->projection.focal / below : FLT_MAX;
}

// Whether the cell has a part of the plane.
static inline bool plane_has(const cub_scene *scene, plane p, cell c) {
    if (!grid_contains(&scene->grid, c.x, c.y)) {
        return false;
    }
    const tile *t = scene_tile(scene, c.x, c.y);
    const cell_heights h = scene->heights[grid_index(&scene->grid, c.x, c.y)];
    if (p.kind == PLANE_TOP) {
        return t->kind != TILE_VOID && (h.top == p.height || t->secret);
    }
    return tile_is_walkable(t) &&
           (p.kind == PLANE_CEILING ? h.ceiling == p.height
                                    : h.floor == p.height || tile_is_lift(t));
}

// Far more than rounding can move a point, and far less than a texel.
#define PLANE_TOLERANCE 1e-5

static inline bool is_well_inside(double offset) {
    return offset > PLANE_TOLERANCE && offset < 1 - PLANE_TOLERANCE;
}

// For a point that rounding has put just outside the plane.
cell plane_cell_near(const cub_scene *scene, plane p, point at);

// The cell that a point of the plane is in. It is always on the map.
static inline cell plane_cell_at(const cub_scene *scene, plane p, point at) {
    const cell c = {(int32_t)at.x, (int32_t)at.y};
    const bool is_sure = is_well_inside(at.x - c.x) && is_well_inside(at.y - c.y) &&
                         grid_contains(&scene->grid, c.x, c.y);
    return is_sure || plane_has(scene, p, c) ? c : plane_cell_near(scene, p, at);
}

// The tile that says what the plane shows in a cell.
static inline const tile *plane_tile(const cub_scene *scene, plane p, cell c) {
    const tile *t = scene_tile(scene, c.x, c.y);
    const bool is_wall_top =
        p.kind == PLANE_TOP &&
        (tile_is_wall(t) || (t->secret && scene_heights(scene, c).top == HEIGHT_SKY));
    return is_wall_top ? t : scene_ground(scene, c);
}

// These two take what plane_tile gave.
static inline surface plane_surface(plane p, const tile *t) {
    if (p.kind == PLANE_TOP && (tile_is_wall(t) || t->secret)) {
        return (surface){SURFACE_PICTURE, .picture = {t->faces[FACE_NORTH].frames, .count = 1}};
    }
    return p.kind == PLANE_FLOOR ? t->floor : t->ceiling;
}

static inline bool plane_glows(plane p, const tile *t) {
    return t->glows && (p.kind == PLANE_FLOOR || tile_is_wall(t));
}

static inline light_slice plane_light(const view *v, plane p, cell c) {
    if (p.kind == PLANE_TOP) {
        return light_slice_of_top(v, c);
    }
    return p.kind == PLANE_FLOOR ? light_slice_of_floor(v, c) : light_slice_of_ceiling(v, c);
}

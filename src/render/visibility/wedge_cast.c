// Two rays that are already cast bound a wedge of the map, and say much about the rays between:
//
// - If both end on one face, so do all the others. The wedge is nowhere as wide as a cell, so a
//   wall inside it would have stuck out, and stopped one of the two.
// - If their faces meet at a corner, and the wedge is again narrower than a cell, the corner's
//   column divides the others between the two faces.
// - Otherwise a ray between them is cast, which makes two wedges. For the same reason it can skip
//   the part of the wedge that is narrower than a cell.
//
// A door's cell counts as a wall here, open or shut. door_rays.c continues each ray from there.
#include "render/visibility/wedge_cast.h"

#include <assert.h>

// A little more than a cell's diagonal: how far a wall's corner can be ahead of its widest part.
#define CELL_REACH 1.5

// In columns. Rounding decides on which side of a corner a ray this near to it passes.
#define GRAZING 1e-6

typedef struct cast_ray {
    hit hit;
    int32_t column;
} cast_ray;

typedef enum face_end { LEFT_END, RIGHT_END } face_end;

// The corner of the grid where a face ends, as seen from in front.
static cell face_corner(const hit *h, face_end end) {
    static const cell offsets[FACE_COUNT][2] = {[FACE_NORTH] = {{0, 1}, {1, 1}},
                                                [FACE_EAST] = {{0, 0}, {0, 1}},
                                                [FACE_SOUTH] = {{1, 0}, {0, 0}},
                                                [FACE_WEST] = {{1, 1}, {1, 0}}};
    return (cell){h->x + offsets[h->toward][end].x, h->y + offsets[h->toward][end].y};
}

// Where to divide a wedge: between `column` and the column before it, or at a ray in `column`.
typedef struct division {
    int32_t column;
    bool needs_ray;
} division;

// Where the nearer face ends is the likeliest place for a change. But in a wide wedge the middle is
// better, since it lets later rays skip more.
static division wedge_divide(const camera *c, const cast_ray *left, const cast_ray *right) {
    const int32_t width = right->column - left->column;
    const division in_middle = {left->column + (width + 1) / 2, width > 1};
    const bool is_left_nearer = left->hit.depth < right->hit.depth;
    const cell corners[] = {face_corner(&left->hit, RIGHT_END), face_corner(&right->hit, LEFT_END)};
    const point to = {corners[!is_left_nearer].x - c->eye.x, corners[!is_left_nearer].y - c->eye.y};
    const double depth = to.x * c->forward.x + to.y * c->forward.y;
    if (width == 1 || depth <= 0 || depth * width >= c->projection.focal) {
        return in_middle;
    }
    const double lateral = to.y * c->forward.x - to.x * c->forward.y;
    const double at = c->projection.focal * lateral / depth + 0.5 * (c->projection.width - 1);
    if (at <= left->column || at >= right->column) {
        return in_middle;
    }
    const int32_t before = (int32_t)at;
    if (cell_equals(corners[0], corners[1]) && at - before > GRAZING && at - before < 1 - GRAZING &&
        MAX(left->hit.depth, right->hit.depth) * width < c->projection.focal) {
        return (division){before + 1, false};
    }
    return (division){CLAMP(before + !is_left_nearer, left->column + 1, right->column - 1), true};
}

static double wedge_clear_depth(const camera *c, const cast_ray *left, const cast_ray *right) {
    const double one_cell_wide = c->projection.focal / (right->column - left->column);
    const double nearer = MIN(left->hit.depth, right->hit.depth);
    const double depth = MIN(nearer, one_cell_wide) - CELL_REACH;
    // Beside the eye the rays are too close together to be sure of, and there is little to save.
    return depth > 1 ? depth : 0;
}

static void cast_into(cast_ray *r, const cub_scene *scene, const camera *c, int32_t column,
                      double clear_depth) {
    const hit h = ray_cast(scene, c->eye, camera_ray(c, column), clear_depth);
    *r = (cast_ray){{h.depth, h.x, h.y, h.toward}, column};
}

// It goes from left to right. The rays beyond the present wedge wait on a stack.
int32_t cast_columns(const cub_scene *scene, const camera *c, int32_t first, int32_t count,
                     face_run *runs) {
    assert(count > 0 && count <= CAST_MAX_COLUMNS);
    cast_ray rays[CAST_MAX_COLUMNS + 1]; // in the order of casting
    const cast_ray *waiting[CAST_MAX_COLUMNS];
    cast_ray *next = rays;
    cast_into(next++, scene, c, first, 0);
    cast_into(next++, scene, c, first + count - 1, 0);
    const cast_ray *left = &rays[0];
    waiting[0] = &rays[1];
    int32_t run_count = 0;
    for (int32_t waiting_count = 1; waiting_count > 0;) {
        const cast_ray *right = waiting[waiting_count - 1];
        if (!hits_share_face(&left->hit, &right->hit)) {
            const division d = wedge_divide(c, left, right);
            if (d.needs_ray) {
                cast_into(next, scene, c, d.column, wedge_clear_depth(c, left, right));
                waiting[waiting_count++] = next++;
                continue;
            }
            runs[run_count++] = (face_run){left->hit, d.column - first};
        }
        left = right;
        waiting_count--;
    }
    runs[run_count] = (face_run){left->hit, count};
    return run_count + 1;
}

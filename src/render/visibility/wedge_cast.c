// Two rays that are already cast bound a wedge of the map, and say much about the rays between:
//
// - If both end on one face, so do all the others. The wedge is nowhere as wide as a cell, so a
//   wall inside it would have stuck out, and stopped one of the two.
// - Otherwise the middle ray is cast, which makes two wedges. For the same reason it can skip the
//   part of the wedge that is narrower than a cell.
//
// A door's cell counts as a wall here, open or shut. door_rays.c continues each ray from there.
#include "render/visibility/wedge_cast.h"

#include <assert.h>

// A little more than a cell's diagonal: how far a wall's corner can be ahead of its widest part.
#define CELL_REACH 1.5

// Splitting a wedge leaves one half waiting, so the list grows by one for each halving.
enum { MAX_WAITING = 8 };
static_assert(CAST_MAX_COLUMNS <= 1 << (MAX_WAITING - 1), "room for every halving");

typedef struct wedge {
    int32_t left, right;
} wedge;

static double wedge_clear_depth(const camera *c, wedge w, const hit *hits) {
    const double one_cell_wide = c->projection.focal / (w.right - w.left);
    const double nearer = MIN(hits[w.left].depth, hits[w.right].depth);
    const double depth = MIN(nearer, one_cell_wide) - CELL_REACH;
    // Beside the eye the rays are too close together to be sure of, and there is little to save.
    return depth > 1 ? depth : 0;
}

void cast_columns(const cub_scene *scene, const camera *c, int32_t first, int32_t count,
                  hit *hits) {
    assert(count > 0 && count <= CAST_MAX_COLUMNS);
    hits[0] = ray_cast(scene, c->eye, camera_ray(c, first), 0);
    hits[count - 1] = ray_cast(scene, c->eye, camera_ray(c, first + count - 1), 0);

    wedge waiting[MAX_WAITING] = {{0, count - 1}};
    for (int waiting_count = 1; waiting_count > 0;) {
        const wedge w = waiting[--waiting_count];
        if (hits_share_face(&hits[w.left], &hits[w.right])) {
            const int32_t inner = w.left + 1;
            rays_intersect_face(c, first + inner, w.right - inner, hits[w.left], &hits[inner]);
        } else if (w.right - w.left > 1) {
            const int32_t middle = (w.left + w.right) / 2;
            const double clear_depth = wedge_clear_depth(c, w, hits);
            hits[middle] = ray_cast(scene, c->eye, camera_ray(c, first + middle), clear_depth);
            waiting[waiting_count++] = (wedge){middle, w.right};
            waiting[waiting_count++] = (wedge){w.left, middle};
        }
    }
}

#include "ui/overlay/sight.h"

#include "base/macros.h"

// A ray's progress along one axis of the grid.
typedef struct stride {
    int32_t cell, step;
    float next, apart; // the depth of the next grid line, and from one line to another
} stride;

static float magnitude(float value) {
    return value < 0 ? -value : value;
}

static stride stride_from(fixed place, float slope) {
    const float start = (float)(place % CELL) / CELL;
    const float apart = 1 / MAX(magnitude(slope), 1e-9F);
    const float next = (slope < 0 ? start : 1 - start) * apart;
    return (stride){(int32_t)(place / CELL), slope < 0 ? -1 : 1, next, apart};
}

// Where a ray is within its cell, from 0 to 1.
static float stride_within(const stride *s, float depth) {
    const float left = (s->next - depth) / s->apart;
    return s->step < 0 ? left : 1 - left;
}

static bool panel_covers(door_motion opens, float open, float along) {
    if (opens == DOOR_RISES) {
        return open < 0.5F;
    }
    return opens == DOOR_SPLITS ? magnitude(along - 0.5F) >= open / 2 : along <= 1 - open;
}

// The depth at which the door in the ray's cell stops it, or a negative number.
static float door_depth(const view *v, const stride *x, const stride *y, float entered) {
    const tile *t = scene_tile(v->scene, x->cell, y->cell);
    const float open = (float)view_opening(v, x->cell, y->cell) / CELL;
    if (t->secret && open == 0) {
        return entered;
    }
    const bool runs_east = door_runs_east(&v->scene->grid, v->scene->tiles, x->cell, y->cell);
    const stride *across = runs_east ? y : x;
    const stride *along = runs_east ? x : y;
    const float depth = across->next - across->apart / 2;
    const bool meets = depth >= entered && depth <= along->next;
    return meets && panel_covers(t->door.opens, open, stride_within(along, depth)) ? depth : -1;
}

// The void round the map stops every ray before it can leave the grid.
static float cast_ray(const view *v, float slope_x, float slope_y, float reach) {
    stride x = stride_from(v->camera.x, slope_x);
    stride y = stride_from(v->camera.y, slope_y);
    float depth = 0;
    while (depth < reach && tile_is_walkable(scene_tile(v->scene, x.cell, y.cell))) {
        if (scene_tile(v->scene, x.cell, y.cell)->kind == TILE_DOOR) {
            const float stopped = door_depth(v, &x, &y, depth);
            if (stopped >= 0) {
                return stopped;
            }
        }
        stride *crossed = x.next < y.next ? &x : &y;
        depth = crossed->next;
        crossed->next += crossed->apart;
        crossed->cell += crossed->step;
    }
    return depth;
}

void sight_cast(sight *s, const view *v, float spread, float reach) {
    s->forward_x = (float)angle_sin(v->camera.heading) / TRIG_ONE;
    s->forward_y = -(float)angle_cos(v->camera.heading) / TRIG_ONE;
    s->edge_cos = CELL / (float)fixed_sqrt((int64_t)((1 + spread * spread) * CELL * CELL));
    s->edge_sin = spread * s->edge_cos;
    s->reach = reach;
    s->west = s->east = s->north = s->south = 0;
    s->widest = spread / (1 + spread);
    for (int i = 0; i < SIGHT_RAYS; i++) {
        const float side = s->widest * ((float)(2 * i + 1) / SIGHT_RAYS - 1);
        const float ahead = 1 - magnitude(side);
        const float x = ahead * s->forward_x - side * s->forward_y;
        const float y = ahead * s->forward_y + side * s->forward_x;
        const float length = cast_ray(v, x, y, 1.5F * reach); // (x, y) is at least 0.7 long
        s->depths[i] = ahead * length;
        s->west = MIN(s->west, x * length);
        s->east = MAX(s->east, x * length);
        s->north = MIN(s->north, y * length);
        s->south = MAX(s->south, y * length);
    }
}

float sight_at(const sight *s, float x, float y, float blur) {
    const float ahead = x * s->forward_x + y * s->forward_y;
    const float side = y * s->forward_x - x * s->forward_y;
    const float inside = ahead * s->edge_sin - magnitude(side) * s->edge_cos;
    if (inside <= 0) {
        return 0;
    }
    const float near = 1 - (x * x + y * y) / (s->reach * s->reach);
    const int ray = (int)((side / ((magnitude(side) + ahead) * s->widest) + 1) * SIGHT_RAYS / 2);
    if (near <= 0 || ahead > s->depths[CLAMP(ray, 0, SIGHT_RAYS - 1)]) {
        return 0;
    }
    return near * near * MIN(inside / blur, 1);
}

#include "render/surfaces/sprite_wall_fit.h"

#include "base/macros.h"

// The circle grows by steps, and is pushed clear after each. So it never jumps a wall, and it stays
// where it is once it fills a passage.
enum { GROWTH = CELL / 4, MAX_ROUNDS = 10 };

// An overlap that is far less than a pixel, and more than rounding can leave.
enum { TOLERANCE = CELL / 10000 };

// An opening door pushes less and less over this last part of its travel.
enum { YIELDING_TRAVEL = CELL / 4 };

typedef struct offset {
    fixed x, y;
} offset;

// The most that a circle must move in each direction along one axis.
typedef struct pushes {
    fixed onward, back;
} pushes;

typedef struct overlap {
    fixed gap; // from the centre to the nearest obstacle, or else the circle's radius
    pushes x, y;
} overlap;

static void pushes_add(pushes *p, fixed push) {
    p->onward = MAX(p->onward, push);
    p->back = MAX(p->back, -push);
}

// A single push counts in full. Two nearly equal pushes give half their difference, which centres
// the circle between them.
static fixed pushes_resolve(pushes p) {
    const fixed sum = p.onward + p.back;
    return sum > 0 ? (p.onward - p.back) * MAX(p.onward, p.back) / sum : 0;
}

static int32_t sign_of(fixed value) {
    return (value > 0) - (value < 0);
}

// How far a coordinate is outside a cell, or from its middle if the obstacle is thin.
static fixed outside(fixed coordinate, int32_t cell_index, bool is_thin) {
    const fixed from_middle = coordinate - (cell_index * (fixed)CELL + CELL / 2);
    return is_thin ? from_middle : from_middle - CLAMP(from_middle, -CELL / 2, CELL / 2);
}

// The vector from the nearest point of a wall or a panel to the sprite.
static offset away_from(const cub_scene *scene, cell c, const sprite_instance *f) {
    const tile *t = scene_tile(scene, c.x, c.y);
    const bool is_panel = tile_has_panel(t) && !t->secret;
    const bool runs_east = is_panel && door_runs_east(&scene->grid, scene->tiles, c.x, c.y);
    const offset away = {outside(f->x, c.x, is_panel && !runs_east), outside(f->y, c.y, runs_east)};
    // What lies right under a panel must go to one side of it.
    return is_panel && away.x == 0 && away.y == 0 ? (offset){!runs_east, runs_east} : away;
}

// True at a corner between two cells of one straight wall or row of doors. Such a corner must not
// push, or the sprite would slide along the wall.
static bool is_seam(const cub_scene *scene, cell c, offset away) {
    const tile_kind kind = scene_tile(scene, c.x, c.y)->kind;
    return away.x != 0 && away.y != 0 &&
           (scene_tile(scene, c.x + sign_of(away.x), c.y)->kind == kind ||
            scene_tile(scene, c.x, c.y + sign_of(away.y))->kind == kind);
}

static void add_obstacle(overlap *o, const view *v, const sprite_instance *f, fixed radius,
                         cell c) {
    const offset away = away_from(v->scene, c, f);
    const int64_t square = away.x * away.x + away.y * away.y;
    if (square >= radius * radius || is_seam(v->scene, c, away)) {
        return;
    }
    const fixed distance = fixed_sqrt(square);
    fixed gap = distance;
    if (scene_tile(v->scene, c.x, c.y)->kind == TILE_DOOR) {
        const fixed left_to_open = CELL - view_opening(v, c.x, c.y);
        gap += f->radius * MAX(YIELDING_TRAVEL - left_to_open, 0) / YIELDING_TRAVEL;
    }
    o->gap = MIN(o->gap, gap);
    if (gap < radius && distance > 0) {
        pushes_add(&o->x, away.x * (radius - gap) / distance);
        pushes_add(&o->y, away.y * (radius - gap) / distance);
    }
}

// The grid's border is void, which counts as a wall, so nothing beyond it matters.
static int32_t cell_within(fixed coordinate, int32_t count) {
    return coordinate < 0 ? -1 : (int32_t)MIN(coordinate / CELL, count);
}

// With heights, a ledge that is too high to step onto is a wall too, but a portal is a way through.
static bool is_obstacle(const cub_scene *scene, const sprite_instance *f, cell c) {
    const tile *t = scene_tile(scene, c.x, c.y);
    if (!scene->heights) {
        return !tile_is_clear(t);
    }
    return tile_is_clear(t) ? scene_heights(scene, c).floor > f->z + f->lift + STEP_HEIGHT
                            : t->kind != TILE_PORTAL;
}

static overlap overlap_of(const view *v, const sprite_instance *f, fixed radius) {
    const grid *g = &v->scene->grid;
    const cell first = {cell_within(f->x - radius, g->width),
                        cell_within(f->y - radius, g->height)};
    const cell last = {cell_within(f->x + radius, g->width), cell_within(f->y + radius, g->height)};
    overlap o = {.gap = radius};
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            if (is_obstacle(v->scene, f, (cell){x, y})) {
                add_obstacle(&o, v, f, radius, (cell){x, y});
            }
        }
    }
    return o;
}

void wall_fit(const view *v, sprite_instance *f) {
    if (f->radius == 0 || (f->lift >= CELL && !v->scene->heights)) {
        return;
    }
    const offset start = {f->x, f->y};
    fixed gap = overlap_of(v, f, f->radius).gap;
    for (int round = 0; round < MAX_ROUNDS && gap + TOLERANCE < f->radius; round++) {
        const overlap o = overlap_of(v, f, MIN(gap + GROWTH, f->radius));
        const offset to = {f->x + pushes_resolve(o.x), f->y + pushes_resolve(o.y)};
        f->x = CLAMP(to.x, start.x - f->radius, start.x + f->radius);
        f->y = CLAMP(to.y, start.y - f->radius, start.y + f->radius);
        gap = overlap_of(v, f, f->radius).gap;
    }
    if (gap + TOLERANCE < f->radius) {
        f->size = (int32_t)(f->size * gap / f->radius);
    }
}

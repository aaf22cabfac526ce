#include "render/heights/edge_cast.h"

#include <float.h>

#include "render/visibility/wall_hit.h"

// How many windows of a row a ray may run along, in search of their panel. Then it stops at a side.
enum { WINDOWS_AHEAD = 8 };

// To read the distance field after every step would cost more time than it saves.
enum { STEPS_BETWEEN_SKIPS = 4 };

// What every step of a cast needs.
typedef struct caster {
    const view *view;
    const wedge *wedge;
    double last_depth;
} caster;

static double depth_at_height(height_bound b, int32_t height) {
    return (height - b.start) / b.slope;
}

// By this depth every ray has met the floor or the ceiling, or has risen above everything.
static double last_depth_of(const cub_scene *scene, const wedge *w) {
    if (w->lowest.slope > 0) {
        return depth_at_height(w->lowest, MIN(w->space.high, scene->distance_field.highest));
    }
    const bool meets_floor = w->highest.slope < 0 && w->space.low != HEIGHT_VOID;
    return meets_floor ? depth_at_height(w->highest, w->space.low) : DBL_MAX;
}

// Whether the wedge can go on over something this high with nothing to draw: it is the same as
// before, or is still out of the rays' reach.
static inline bool low_continues(const wedge *w, int32_t low, bool is_over, double depth) {
    return w->space.low == HEIGHT_VOID
               ? low <= w->cleared || low <= height_bound_at(w->lowest, depth)
               : low == w->space.low && is_over == w->space.is_over;
}

// The same for a ceiling.
static inline bool high_continues(const wedge *w, int32_t high, double depth) {
    return high == w->space.high ||
           (w->space.high == HEIGHT_SKY && high >= height_bound_at(w->highest, depth));
}

static inline bool room_continues(const wedge *w, const cell_heights *h, double depth) {
    return high_continues(w, h->ceiling, depth) && low_continues(w, h->floor, false, depth);
}

// Whether the wedge goes through a cell, or over it, with nothing to draw. `*is_over` says which.
// To stop is never wrong, so the top of a secret door under the sky is left to the crossing.
static inline bool passes_cell(const view *v, const wedge *w, cell c, double depth, bool *is_over) {
    const cub_scene *scene = v->scene;
    const tile *t = scene_tile(scene, c.x, c.y);
    const cell_heights *h = &scene->heights[grid_index(&scene->grid, c.x, c.y)];
    if (tile_is_clear(t) && high_continues(w, h->ceiling, depth) &&
        low_continues(w, tile_is_lift(t) ? view_floor(v, c) : h->floor, false, depth)) {
        *is_over = false;
        return true;
    }
    const int32_t top = t->kind == TILE_VOID ? HEIGHT_VOID : h->top;
    if (w->space.high == HEIGHT_SKY && top < HEIGHT_SKY && low_continues(w, top, true, depth) &&
        grid_contains(&scene->grid, c.x, c.y)) {
        *is_over = true;
        return true;
    }
    return false;
}

// Over level cells, a limit that is out of the rays' reach stays so until this depth.
static double level_depth(const caster *k, cell c, bool is_over) {
    const wedge *w = k->wedge;
    const cell_heights h = scene_heights(k->view->scene, c);
    double depth = k->last_depth;
    if (w->space.low == HEIGHT_VOID && w->lowest.slope < 0) {
        const double reached = depth_at_height(w->lowest, is_over ? h.top : h.floor);
        depth = MIN(depth, reached);
    }
    if (w->space.high == HEIGHT_SKY && w->highest.slope > 0 && !is_over && h.ceiling < HEIGHT_SKY) {
        const double reached = depth_at_height(w->highest, h.ceiling);
        depth = MIN(depth, reached);
    }
    return depth;
}

// What room_continues asks of one cell, for every cell of a block that is crossed at these depths.
static inline bool passes_block(const wedge *w, const block_heights *b, double near, double far) {
    const open_space now = w->space;
    const bool floors_continue =
        now.low == HEIGHT_VOID
            ? b->floors.highest <= height_bound_at(w->lowest, w->lowest.slope < 0 ? far : near)
            : !now.is_over && b->floors.lowest == now.low && b->floors.highest == now.low;
    const bool high_is_level = b->ceilings.lowest == now.high && b->ceilings.highest == now.high;
    return b->is_clear && floors_continue &&
           (high_is_level ||
            (now.high == HEIGHT_SKY &&
             b->ceilings.lowest >= height_bound_at(w->highest, w->highest.slope > 0 ? far : near)));
}

static inline bool passes_over_block(const wedge *w, const block_heights *b, double near,
                                     double far) {
    return b->is_on_map && w->space.low == HEIGHT_VOID && w->space.high == HEIGHT_SKY &&
           low_continues(w, b->highest, true, w->lowest.slope < 0 ? far : near);
}

static double block_exit(const ray_axis *a, int32_t block) {
    return axis_depth_at(a, (block + (a->step > 0)) * BLOCK_SIDE);
}

static void enter_block(ray_axis *a, int32_t block, double depth) {
    const int32_t entered = (int32_t)(a->eye + depth * a->ray);
    axis_enter(a, CLAMP(entered, block * BLOCK_SIDE, (block + 1) * BLOCK_SIDE - 1));
}

// A DDA from block to block, for rays that stay clear of uneven floors and ceilings, or above all
// that a block has. It leaves the ray a little short of the last block's end, where no rounding can
// matter.
static void skip_uneven_blocks(const caster *k, ray_axis *x, ray_axis *y, bool *is_over) {
    const cub_scene *scene = k->view->scene;
    cell passed = {0};
    double reached = 0;
    bool is_above = false;
    double near = MIN(x->exit, y->exit);
    for (cell block = {x->cell / BLOCK_SIDE, y->cell / BLOCK_SIDE};;) {
        const block_heights *b = distance_field_heights(&scene->distance_field, block.x, block.y);
        const double by_x = block_exit(x, block.x);
        const double by_y = block_exit(y, block.y);
        const double far = MIN(by_x, by_y);
        const bool goes_over = passes_over_block(k->wedge, b, near, far);
        if (far > k->last_depth || !(goes_over || passes_block(k->wedge, b, near, far))) {
            break;
        }
        passed = block;
        is_above = goes_over;
        reached = far - (far - near) / (2 * BLOCK_SIDE);
        near = far;
        block.x += by_x < by_y ? x->step : 0;
        block.y += by_x < by_y ? 0 : y->step;
    }
    if (reached > MIN(x->exit, y->exit)) {
        enter_block(x, passed.x, reached);
        enter_block(y, passed.y, reached);
        *is_over = is_above &&
                   (scene_tile(scene, x->cell, y->cell)->kind == TILE_VOID ||
                    scene->heights[grid_index(&scene->grid, x->cell, y->cell)].top < HEIGHT_SKY);
    }
}

static void skip_level_cells(const caster *k, ray_axis *x, ray_axis *y, int32_t blocks,
                             bool is_over) {
    const double by_x = axis_open_depth(x, blocks);
    const double by_y = axis_open_depth(y, blocks);
    const double by_height = level_depth(k, (cell){x->cell, y->cell}, is_over);
    const double depth = MIN(MIN(by_x, by_y), by_height);
    if (depth > MIN(x->exit, y->exit)) {
        axis_skip(x, depth);
        axis_skip(y, depth);
    }
}

static void skip_blocks(const caster *k, ray_axis *x, ray_axis *y, bool *is_over) {
    const int32_t blocks = distance_field_at(&k->view->scene->distance_field, x->cell, y->cell);
    if (blocks > 0) {
        skip_level_cells(k, x, y, blocks, *is_over);
    } else {
        skip_uneven_blocks(k, x, y, is_over);
    }
}

static face axis_toward(const ray_axis *a, bool is_x) {
    if (is_x) {
        return a->step > 0 ? FACE_EAST : FACE_WEST;
    }
    return a->step > 0 ? FACE_SOUTH : FACE_NORTH;
}

static inline hit dda_step(ray_axis *x, ray_axis *y) {
    const bool crosses_x = x->exit < y->exit;
    const double depth = crosses_x ? axis_step(x) : axis_step(y);
    return (hit){depth, x->cell, y->cell, crosses_x ? axis_toward(x, true) : axis_toward(y, false)};
}

static bool panel_runs_east(const cub_scene *scene, cell c) {
    return door_runs_east(&scene->grid, scene->tiles, c.x, c.y);
}

// For a ray that entered a panel's cell at the depth `entry`. It gives the panel that the ray meets
// there, or further along a row of like windows. If there is none, it gives the cell's far side.
static edge cast_in_doorway(const caster *k, double entry, ray_axis x, ray_axis y) {
    const cub_scene *scene = k->view->scene;
    const ptrdiff_t first = grid_index(&scene->grid, x.cell, y.cell);
    const bool runs_east = panel_runs_east(scene, (cell){x.cell, y.cell});
    const ray_axis across = runs_east ? y : x;
    ray_axis along = runs_east ? x : y;
    const double depth = axis_depth_at(&across, across.cell + 0.5);
    cell in = {x.cell, y.cell};
    for (int i = 0; depth > entry && i < WINDOWS_AHEAD; i++) {
        if (depth < along.exit) {
            return (edge){{depth, in.x, in.y, axis_toward(&across, !runs_east)},
                          .kind = EDGE_PANEL};
        }
        const double side = axis_step(&along);
        in = runs_east ? (cell){along.cell, across.cell} : (cell){across.cell, along.cell};
        if (!cells_are_alike(scene, first, grid_index(&scene->grid, in.x, in.y)) ||
            panel_runs_east(scene, in) != runs_east ||
            !room_continues(k->wedge, &scene->heights[first], side)) {
            break;
        }
    }
    return (edge){dda_step(&x, &y), .kind = EDGE_SIDE,
                  .is_behind_panel = depth > 0 && depth <= entry};
}

// Whether no ray of the wedge can meet a cell's panel: they are all above it, or have just crossed
// the line that it is on.
static bool misses_panel(const caster *k, cell c, double depth) {
    const cub_scene *scene = k->view->scene;
    const wedge *w = k->wedge;
    const cell_heights h = scene_heights(scene, c);
    if (h.ceiling == HEIGHT_SKY && w->space.low == HEIGHT_VOID &&
        low_continues(w, h.floor + OPENING_HEIGHT, false, depth)) {
        return true;
    }
    const cell crossed = w->cells.first;
    return w->is_past_panel &&
           (panel_runs_east(scene, crossed) ? c.y == crossed.y && panel_runs_east(scene, c)
                                            : c.x == crossed.x && !panel_runs_east(scene, c));
}

// Whether a cell has a panel, and nothing to draw at its side.
static bool is_open_doorway(const caster *k, const hit *h) {
    const cub_scene *scene = k->view->scene;
    const tile *t = scene_tile(scene, h->x, h->y);
    return tile_has_panel(t) && !t->secret &&
           room_continues(k->wedge, &scene->heights[grid_index(&scene->grid, h->x, h->y)],
                          h->depth);
}

// The one of the wedge's cells that a column's ray has entered.
static cell start_cell(const wedge *w, int32_t column, point ray) {
    const cell_box in = w->cells;
    if (cell_equals(in.first, in.last)) {
        return in.first;
    }
    const camera *c = &w->leg.camera;
    const double depth = c->projection.focal / edge_scale_at(w->entry, column);
    const point at = {c->eye.x + depth * ray.x, c->eye.y + depth * ray.y};
    return (cell){(int32_t)CLAMP(at.x, in.first.x, in.last.x),
                  (int32_t)CLAMP(at.y, in.first.y, in.last.y)};
}

edge edge_cast(const view *v, const wedge *w, int32_t origin, int32_t column) {
    const cub_scene *scene = v->scene;
    const caster k = {v, w, last_depth_of(scene, w)};
    const camera *c = &w->leg.camera;
    const point ray = camera_ray(c, origin + column);
    const cell start = start_cell(w, column, ray);
    ray_axis x = axis_in(c->eye.x, ray.x, start.x);
    ray_axis y = axis_in(c->eye.y, ray.y, start.y);
    bool is_over = w->space.is_over;
    const tile *t = scene_tile(scene, start.x, start.y);
    if (t->secret && !is_over) {
        return (edge){dda_step(&x, &y), .kind = EDGE_SIDE};
    }
    if (tile_has_panel(t) && !is_over && !w->is_past_panel) {
        return cast_in_doorway(&k, c->projection.focal / edge_scale_at(w->entry, column), x, y);
    }
    for (;;) {
        for (int i = 0; i < STEPS_BETWEEN_SKIPS; i++) {
            const hit h = dda_step(&x, &y);
            if (h.depth > k.last_depth) {
                return (edge){h, .kind = EDGE_LAST, .is_from_over = is_over};
            }
            if (passes_cell(v, w, (cell){h.x, h.y}, h.depth, &is_over)) {
                continue;
            }
            const edge side = {h, .kind = EDGE_SIDE, .is_from_over = is_over};
            if (!is_open_doorway(&k, &h)) {
                return side;
            }
            if (!misses_panel(&k, (cell){h.x, h.y}, h.depth)) {
                // A ray that goes past a panel must stop, or the panel could hide between two rays.
                const edge within = cast_in_doorway(&k, h.depth, x, y);
                return within.kind == EDGE_PANEL ? within : side;
            }
            is_over = false;
        }
        skip_blocks(&k, &x, &y, &is_over);
    }
}

#include "render/surfaces/ground_walk.h"

// A scanline, seen from the grid.
typedef struct grid_line {
    point start;
    point columns_per_cell; // along each axis, or 0 if it never leaves a cell that way
    int32_t end;
} grid_line;

static double axis_exit(double start, double columns_per_cell, int32_t in) {
    return columns_per_cell == 0 ? LIMIT_FRAME_SIDE
                                 : (in + (columns_per_cell > 0) - start) * columns_per_cell;
}

// The first column after `x` that is past the cell, or else the line's end.
static int32_t cell_exit(const grid_line *l, cell in, int32_t x) {
    const double by_x = axis_exit(l->start.x, l->columns_per_cell.x, in.x);
    const double by_y = axis_exit(l->start.y, l->columns_per_cell.y, in.y);
    const double last = MIN(by_x, by_y);
    return (int32_t)CLAMP(last, x, l->end - 1) + 1;
}

// A DDA along the line, from a cell of the map to the last one that has its ground.
static cell last_alike(const grid_line *l, const grid *ground, cell in) {
    double by_x = axis_exit(l->start.x, l->columns_per_cell.x, in.x);
    double by_y = axis_exit(l->start.y, l->columns_per_cell.y, in.y);
    const cell step = {l->columns_per_cell.x > 0 ? 1 : -1, l->columns_per_cell.y > 0 ? 1 : -1};
    const point across = {step.x * l->columns_per_cell.x, step.y * l->columns_per_cell.y};
    const uint8_t glyph = grid_at(ground, in.x, in.y);
    while (MIN(by_x, by_y) < l->end - 1) {
        cell next = in;
        if (by_x < by_y) {
            next.x += step.x;
            by_x += across.x;
        } else {
            next.y += step.y;
            by_y += across.y;
        }
        if (!grid_contains(ground, next.x, next.y) || grid_at(ground, next.x, next.y) != glyph) {
            break;
        }
        in = next;
    }
    return in;
}

// Where a span starts decides how its texture coordinates round, and the pixels of a scene that is
// not shaded must never change. So there it ends with its tile, whatever the next looks like.
ground_run ground_run_from(const frame_plan *plan, scanline s, int32_t x) {
    const cub_scene *scene = plan->scene;
    if (!scene->ground.cells && s.plane.kind != PLANE_TOP) {
        return (ground_run){&scene->tiles[CELL_FLOOR], s.runs->right[s.i]};
    }
    const point step = {s.lines->x.step[s.i], s.lines->y.step[s.i]};
    const grid_line line = {{s.lines->x.start[s.i], s.lines->y.start[s.i]},
                            {step.x != 0 ? 1 / step.x : 0, step.y != 0 ? 1 / step.y : 0},
                            s.runs->right[s.i]};
    const bool may_pass_cells = s.plane.kind != PLANE_TOP && s.lines->cell_width[s.i] > 1;
    const tile *shown = NULL;
    while (x < line.end) {
        const point at = scanline_point(s.lines, s.i, x);
        const cell in = scene->heights ? plane_cell_at(scene, s.plane, at) : cell_under(at);
        const bool is_on_map = grid_contains(&scene->grid, in.x, in.y);
        const tile *t = is_on_map ? plane_tile(scene, s.plane, in) : &scene->tiles[CELL_FLOOR];
        if (shown && t != shown && !(plan->is_shaded && tiles_look_alike(s.plane.kind, t, shown))) {
            break;
        }
        shown = t;
        x = cell_exit(&line,
                      may_pass_cells && is_on_map ? last_alike(&line, &scene->ground, in) : in, x);
    }
    return (ground_run){shown, x};
}

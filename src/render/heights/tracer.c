#include "render/heights/tracer.h"

#include <assert.h>

#include "render/heights/crossing.h"

static_assert(SLAB_COLUMNS * LIMIT_FRAME_SIDE < 1 << (CLIP_WINDOWS - 1), "room for every halving");

// A little more than a cell's diagonal: how much the depths of two of its points can differ.
#define CELL_DEPTH 1.42

// The bound for the ray through the centre of a row. `side` is -1 for a lower one, and 1 for an
// upper.
static height_bound bound_of_row(const camera *c, int32_t row, double side) {
    const double slope = (c->horizon - (row + 0.5)) / c->projection.focal * CELL;
    const double margin = CELL_DEPTH * MAX(slope, -slope) + 1;
    return (height_bound){c->eye_height * CELL + side * margin, slope};
}

void tracer_show_background(tracer *t, const wedge *w) {
    if (t->planes) {
        visplanes_add(t->planes, &t->planes->background, &w->leg, BACKGROUND, tracer_window(t, w));
    }
}

// Drops the shut columns at both ends.
static column_range open_columns(const clip_window *rows, column_range open) {
    while (open.left < open.right && rows->top[open.left] == rows->bottom[open.left]) {
        open.left++;
    }
    while (open.left < open.right && rows->top[open.right - 1] == rows->bottom[open.right - 1]) {
        open.right--;
    }
    return open;
}

// The wedge's rays all lie between those of its window's highest row and its lowest.
static void bound_rays(wedge *w, const clip_window *rows) {
    int16_t top = rows->top[w->columns.left];
    int16_t bottom = rows->bottom[w->columns.left];
    for (int32_t x = w->columns.left + 1; x < w->columns.right; x++) {
        top = MIN(top, rows->top[x]);
        bottom = MAX(bottom, rows->bottom[x]);
    }
    w->lowest = bound_of_row(&w->leg.camera, bottom - 1, -1);
    w->highest = bound_of_row(&w->leg.camera, top, 1);
}

void tracer_push(tracer *t, const wedge *given) {
    const clip_window *rows = &t->windows[given->window];
    const column_range open = open_columns(rows, given->columns);
    if (open.left == open.right) {
        return;
    }
    assert(t->wedge_count < MAX_WEDGES);
    waiting_wedge *pushed = &t->wedges[t->wedge_count];
    pushed->is_cast = false;
    wedge *w = &pushed->wedge;
    *w = *given;
    w->columns = open;
    bound_rays(w, rows);

    // A floor or a ceiling that no ray can meet in this cell is forgotten, so casts can pass it.
    const depth_range entry = edge_depths(w->entry, open, w->leg.camera.projection.focal);
    const double lowest = height_bound_at(w->lowest, w->lowest.slope < 0 ? entry.far : entry.near);
    const double highest =
        height_bound_at(w->highest, w->highest.slope > 0 ? entry.far : entry.near);
    if (w->lowest.slope > 0) {
        w->cleared = MAX(w->cleared, w->space.low);
    }
    if (w->space.low <= MAX(lowest, w->cleared)) {
        w->space.low = HEIGHT_VOID;
    }
    if (w->space.high >= highest) {
        w->space.high = HEIGHT_SKY;
    }
    const bool is_above_everything = w->lowest.slope >= 0 && w->space.high == HEIGHT_SKY &&
                                     lowest >= t->view->scene->distance_field.highest;
    if (is_above_everything) {
        crossing_leave(t, w);
    } else {
        t->wedge_count++;
    }
}

static void push_from_eye(tracer *t, const camera *c, column_range columns) {
    for (int32_t x = columns.left; x < columns.right; x++) {
        t->windows[0].top[x] = 0;
        t->windows[0].bottom[x] = (int16_t)c->projection.height;
    }
    const cell at = view_camera_cell(t->view);
    const cell_heights p = cell_profile(t->view, scene_tile(t->view->scene, at.x, at.y), at);
    tracer_push(t,
                &(wedge){leg_first(t->view, c), columns, .cells = {at, at}, .entry = {EYE_SCALE, 0},
                         .space = {p.floor, p.ceiling, false}, .cleared = HEIGHT_VOID});
}

void tracer_run(tracer *t, const camera *c, column_range columns) {
    t->wedge_count = 0;
    push_from_eye(t, c, columns);
    while (t->wedge_count > 0) {
        waiting_wedge *top = &t->wedges[t->wedge_count - 1];
        wedge w = top->wedge;
        edge e = top->is_cast ? top->edge : edge_cast(t->view, &w, t->origin, w.columns.left);
        // The columns that meet the same edge as the leftmost go on. The others wait.
        w.columns.right = top->wedge.columns.left =
            edge_extend(t->view, &w, t->origin, &e, &top->edge);
        top->is_cast = true;
        t->wedge_count -= top->wedge.columns.left == top->wedge.columns.right;
        crossing_run(t, &w, &e);
    }
}

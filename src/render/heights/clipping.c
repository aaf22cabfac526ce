#include "render/heights/clipping.h"

#include <string.h>

// For each column, the first row that is below a height, kept within the window.
typedef struct cut {
    int16_t rows[SLAB_COLUMNS + WIDEST_VECTOR];
    cut_areas areas;
} cut;

static clip_window *window_of(const crossing *k) {
    return &k->tracer->windows[k->wedge->window];
}

// This is the only place where an edge is rounded to rows.
static void cut_at(const crossing *k, int32_t height, cut *at) {
    const camera *c = &k->wedge->leg.camera;
    const double drop = c->eye_height - (double)height / CELL;
    const frame_line by = {LIMIT_FRAME_SIDE + 0.5 - c->horizon - drop * k->scale.first,
                           -drop * k->scale.step};
    const region window = tracer_window(k->tracer, k->wedge);
    at->areas = k->tracer->kernel->cut_region(&window, by, &at->rows[window.columns.left]);
}

static region region_between(const crossing *k, const int16_t *top, const int16_t *bottom) {
    const column_range columns = k->wedge->columns;
    return (region){columns, &top[columns.left], &bottom[columns.left]};
}

static void copy_rows(const crossing *k, int16_t *to, const int16_t *from) {
    const column_range columns = k->wedge->columns;
    memcpy(&to[columns.left], &from[columns.left],
           (size_t)(columns.right - columns.left) * sizeof *to);
}

void clip_floor(const crossing *k) {
    wedge *w = k->wedge;
    if (w->space.low == HEIGHT_VOID || (double)w->space.low / CELL >= w->leg.camera.eye_height) {
        return;
    }
    cut at;
    cut_at(k, w->space.low, &at);
    visplane_set *planes = k->tracer->planes;
    if (at.areas.below > 0 && planes) {
        visplanes_add(planes, &planes->floors[w->floors++ % VISPLANE_SLOTS], &w->leg,
                      (plane){w->space.is_over ? PLANE_TOP : PLANE_FLOOR, w->space.low},
                      region_between(k, at.rows, window_of(k)->bottom));
    }
    copy_rows(k, window_of(k)->bottom, at.rows);
}

void clip_ceiling(const crossing *k) {
    wedge *w = k->wedge;
    if (w->space.high == HEIGHT_SKY || (double)w->space.high / CELL <= w->leg.camera.eye_height) {
        return;
    }
    cut at;
    cut_at(k, w->space.high, &at);
    visplane_set *planes = k->tracer->planes;
    if (at.areas.above > 0 && planes) {
        visplanes_add(planes, &planes->ceilings[w->ceilings++ % VISPLANE_SLOTS], &w->leg,
                      (plane){PLANE_CEILING, w->space.high},
                      region_between(k, window_of(k)->top, at.rows));
    }
    copy_rows(k, window_of(k)->top, at.rows);
}

static void draw_face(const crossing *k, const vertical_face *f, const int16_t *top,
                      const int16_t *bottom, strip_queue *q) {
    if (q) {
        vertical_face_draw(f, &k->wedge->leg.camera, region_between(k, top, bottom), q);
    }
}

void clip_face_below(const crossing *k, const vertical_face *f) {
    cut at;
    cut_at(k, f->high, &at);
    if (at.areas.below > 0) {
        draw_face(k, f, at.rows, window_of(k)->bottom, k->tracer->strips);
        copy_rows(k, window_of(k)->bottom, at.rows);
    }
}

void clip_face_above(const crossing *k, const vertical_face *f) {
    cut at;
    cut_at(k, f->low, &at);
    if (at.areas.above > 0) {
        draw_face(k, f, window_of(k)->top, at.rows, k->tracer->lintels);
        copy_rows(k, window_of(k)->top, at.rows);
    }
}

void clip_blended_face(const crossing *k, const vertical_face *f) {
    cut top;
    cut bottom;
    const height_limits shown = vertical_face_extent(f, &k->wedge->leg.camera, k->wedge->columns);
    cut_at(k, shown.highest, &top);
    cut_at(k, shown.lowest, &bottom);
    if (bottom.areas.above > top.areas.above) {
        blend_list_add_face(k->tracer->blends, &k->wedge->leg,
                            region_between(k, top.rows, bottom.rows), f);
    }
}

void clip_face_rest(const crossing *k, const vertical_face *f) {
    draw_face(k, f, window_of(k)->top, window_of(k)->bottom, k->tracer->strips);
}

void clip_color(const crossing *k, uint32_t color) {
    const clip_window *rows = window_of(k);
    const wedge *w = k->wedge;
    for (int32_t x = w->columns.left; k->tracer->strips && x < w->columns.right; x++) {
        if (rows->top[x] < rows->bottom[x]) {
            const double depth = w->leg.camera.projection.focal / edge_scale_at(k->scale, x);
            strip_queue_add_color(k->tracer->strips, x, rows->top[x], rows->bottom[x], color,
                                  (float)depth);
        }
    }
}

division clip_divide(const crossing *k, int32_t height, wedge *above) {
    cut at;
    cut_at(k, height, &at);
    if (at.areas.above == 0 || at.areas.below == 0) {
        return at.areas.above == 0 ? ALL_BELOW : ALL_ABOVE;
    }
    clip_window *whole = window_of(k);
    clip_window *smaller = whole + 1;
    *above = *k->wedge;
    if (at.areas.above < at.areas.below) {
        above->window++;
        copy_rows(k, smaller->top, whole->top);
        copy_rows(k, smaller->bottom, at.rows);
        copy_rows(k, whole->top, at.rows);
    } else {
        k->wedge->window++;
        copy_rows(k, smaller->top, at.rows);
        copy_rows(k, smaller->bottom, whole->bottom);
        copy_rows(k, whole->bottom, at.rows);
    }
    return DIVIDED;
}

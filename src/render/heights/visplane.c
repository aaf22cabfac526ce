#include "render/heights/visplane.h"

#include <string.h>

#include "render/heights/background.h"

void visplanes_begin(visplane_set *s, const frame_plan *plan, slab_part part) {
    s->plan = plan;
    s->part = part;
    for (int i = 0; i < VISPLANE_SLOTS; i++) {
        s->floors[i].columns = s->ceilings[i].columns = (column_range){0};
    }
    s->background.columns = (column_range){0};
}

static void store_depths(const frame_plan *plan, const visplane *p, int32_t y,
                         column_range columns) {
    const float depth = (float)plane_depth(p->plane, &p->leg.camera, y);
    float *depths = plan->depths + (ptrdiff_t)y * plan->camera.projection.width;
    for (int32_t x = columns.left; x < columns.right; x++) {
        depths[x] = depth;
    }
}

static inline void end_span(visplane_set *s, const visplane *p, int32_t y, int32_t x) {
    const column_range columns = {s->part.origin + s->span_starts[y], s->part.origin + x};
    scanline_queue_add(&s->scanlines, y, columns.left, columns.right);
    if (s->plan->depths) {
        store_depths(s->plan, p, y, columns);
    }
}

// From one column to the next, a row that leaves the visplane ends a span, and one that enters it
// starts a span.
static void draw_spans(visplane_set *s, const visplane *p) {
    scanline_queue_begin(&s->scanlines, s->plan, &p->leg.camera, p->plane);
    int32_t top = 0;
    int32_t bottom = 0;
    for (int32_t x = p->columns.left; x <= p->columns.right; x++) {
        const int32_t next_top = x < p->columns.right ? p->rows.top[x] : 0;
        const int32_t next_bottom = x < p->columns.right ? p->rows.bottom[x] : 0;
        if (next_top == top && next_bottom == bottom) {
            continue;
        }
        for (int32_t y = top; y < MIN(bottom, next_top); y++) {
            end_span(s, p, y, x);
        }
        for (int32_t y = MAX(top, next_bottom); y < bottom; y++) {
            end_span(s, p, y, x);
        }
        for (int32_t y = next_top; y < MIN(next_bottom, top); y++) {
            s->span_starts[y] = (int16_t)x;
        }
        for (int32_t y = MAX(next_top, bottom); y < next_bottom; y++) {
            s->span_starts[y] = (int16_t)x;
        }
        top = next_top;
        bottom = next_bottom;
    }
    scanline_queue_flush(&s->scanlines);
}

static void keep_within(visplane *p, row_range rows) {
    const int16_t top = (int16_t)rows.top;
    const int16_t bottom = (int16_t)rows.bottom;
    for (int32_t x = p->columns.left; x < p->columns.right; x++) {
        p->rows.top[x] = CLAMP(p->rows.top[x], top, bottom);
        p->rows.bottom[x] = CLAMP(p->rows.bottom[x], top, bottom);
    }
}

static void flush(visplane_set *s, visplane *p) {
    if (p->columns.right == 0) {
        return;
    }
    keep_within(p, s->part.rows);
    if (p == &s->background) {
        background_draw(s->plan, &p->leg, s->part.origin, p->columns, &p->rows);
    } else {
        draw_spans(s, p);
    }
    p->columns = (column_range){0};
}

void visplanes_add(visplane_set *s, visplane *p, const leg *l, plane shown, region r) {
    const bool is_floor_or_ceiling = shown.kind != PLANE_TOP && p != &s->background;
    if (is_floor_or_ceiling && planes_are_filled(s->plan)) {
        return;
    }
    const bool joins = p->columns.right > 0 && p->columns.right <= r.columns.left &&
                       p->plane.height == shown.height && p->plane.kind == shown.kind &&
                       legs_look_alike(&p->leg, l);
    if (!joins) {
        flush(s, p);
        p->leg = *l;
        p->plane = shown;
        p->columns = (column_range){r.columns.left, r.columns.left};
    }
    for (int32_t x = p->columns.right; x < r.columns.left; x++) {
        p->rows.top[x] = p->rows.bottom[x] = 0;
    }
    const size_t bytes = (size_t)(r.columns.right - r.columns.left) * sizeof *r.top;
    memcpy(&p->rows.top[r.columns.left], r.top, bytes);
    memcpy(&p->rows.bottom[r.columns.left], r.bottom, bytes);
    p->columns.right = r.columns.right;
}

void visplanes_flush(visplane_set *s) {
    flush(s, &s->background);
    for (int i = 0; i < VISPLANE_SLOTS; i++) {
        flush(s, &s->ceilings[i]);
        flush(s, &s->floors[i]);
    }
}

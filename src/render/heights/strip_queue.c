#include "render/heights/strip_queue.h"

#include "render/pixel_block.h"

static const texel black[IMAGE_MARGIN];

void strip_queue_begin(strip_queue *q, const frame_plan *plan, int32_t origin, bool blends) {
    q->plan = plan;
    q->origin = origin;
    q->blends = blends;
    memset(q->counts, 0, sizeof q->counts);
    memset(q->graded, 0, sizeof q->graded);
}

void strip_queue_add_color(strip_queue *q, int32_t x, int32_t top, int32_t bottom, uint32_t color,
                           float depth) {
    strip_queue_add(q, x, black, (strip_rows){top, bottom, .shift = STRIP_MAX_SHIFT},
                    shade_of(LIGHT_FULL, color), depth);
}

// A kernel reads every strip of a group. So a column with none in this layer gets an empty one,
// whose top is below its bottom.
static void finish_layer(strip_group *g, const uint8_t counts[GROUP_COLUMNS], int n) {
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        if (counts[i] <= n) {
            strip_place(g, i, (strip_rows){LIMIT_FRAME_SIDE, 0, .shift = STRIP_MAX_SHIFT});
            strip_shade(g, i, (shade){0});
            g->texels[i] = black;
        }
    }
    strips_finish(g);
}

// The first row from `y` on that any strip has. The strips of one layer may be far apart.
static int32_t next_row(const strip_group *g, int32_t y) {
    if (y >= g->all_top && y < g->all_bottom) {
        return y;
    }
    int16_t first = LIMIT_FRAME_SIDE;
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int16_t top = (int16_t)(g->top[i] | (g->bottom[i] > y ? 0 : LIMIT_FRAME_SIDE));
        first = MIN(first, top);
    }
    return MAX(first, y);
}

// `slopes` may be NULL.
static void draw_patch(const strip_queue *q, const strip_group *g, const strip_slopes *slopes,
                       int32_t left, const band *b) {
    static const stencil everywhere = {{0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF,
                                        0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF,
                                        0xFFFF, 0xFFFF}};
    const frame_plan *plan = q->plan;
    const bool is_covered = b->top >= g->all_top && b->top + BAND_ROWS <= g->all_bottom;
    patch on;
    patch_open(&on, plan, left, b->top, true);
    if (q->blends) {
        plan->kernel->blend(on.canvas, b->top, g, &everywhere);
    } else if (slopes) {
        plan->kernel->graded_walls(on.canvas, b->top, g, slopes);
    } else if (is_covered && !scene_is_shaded(plan->scene)) {
        plan->kernel->walls(on.canvas, b, g, 1);
    } else {
        plan->kernel->shaded_walls(on.canvas, b, g, 1);
    }
    patch_close(&on);
}

// A pixel takes the depth of the nearest thing that is at least half opaque there.
static void store_depths(const strip_queue *q, const strip_group *g, int32_t left) {
    const ptrdiff_t width = q->plan->camera.projection.width;
    for (int32_t y = g->any_top; y < g->any_bottom; y++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (strip_covers(g, i, y) &&
                (!q->blends || strip_texel(g, i, y) >> 24 <= UINT8_MAX / 2)) {
                q->plan->depths[y * width + left + i] = g->depth[i];
            }
        }
    }
}

void strip_queue_flush_group(strip_queue *q, int32_t group) {
    uint8_t *counts = &q->counts[(ptrdiff_t)group * GROUP_COLUMNS];
    const int32_t left = q->origin + group * GROUP_COLUMNS;
    uint8_t most = 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        most = MAX(most, counts[i]);
    }
    band b = {0}; // its background never shows
    for (int n = 0; n < most; n++) {
        strip_group *g = &q->layers[group][n];
        const strip_slopes *slopes = q->graded[group] >> n & 1 ? &q->slopes[group][n] : NULL;
        finish_layer(g, counts, n);
        for (b.top = g->any_top; b.top < g->any_bottom; b.top += BAND_ROWS) {
            b.top = next_row(g, b.top);
            draw_patch(q, g, slopes, left, &b);
        }
        if (q->plan->depths) {
            store_depths(q, g, left);
        }
    }
    memset(counts, 0, GROUP_COLUMNS);
    q->graded[group] = 0;
}

void strip_queue_flush(strip_queue *q) {
    for (int32_t group = 0; group < SLAB_GROUPS; group++) {
        strip_queue_flush_group(q, group);
    }
}

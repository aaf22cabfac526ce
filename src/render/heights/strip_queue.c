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
static inline void draw_patch(const strip_queue *q, canvas to, row_range rows, const strip_group *g,
                              const strip_slopes *slopes) {
    const kernel *k = q->plan->kernel;
    if (q->blends) {
        const stencil everywhere = stencil_of(UINT16_MAX);
        k->blend(to, rows, g, &everywhere);
    } else if (slopes) {
        k->graded_walls(to, rows, g, slopes);
    } else if (!q->plan->is_shaded && strips_cover(g, rows)) {
        k->walls(to, &(band){.rows = rows}, g, 1); // its background never shows
    } else {
        k->shaded_walls(to, rows, g, 1);
    }
}

// Patches start where the strips do, so that thin strips need few of them.
static void draw_layer(const strip_queue *q, int32_t left, const strip_group *g,
                       const strip_slopes *slopes) {
    for (int32_t y = g->any_top; y < g->any_bottom; y += BAND_ROWS) {
        y = next_row(g, y);
        const row_range rows = {y, MIN(y + BAND_ROWS, g->any_bottom)};
        patch on;
        const canvas to =
            patch_open(&on, q->plan->target, q->plan->camera.projection.width, left, rows);
        draw_patch(q, to, rows, g, slopes);
        patch_close(&on);
    }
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
    for (int n = 0; n < most; n++) {
        strip_group *g = &q->layers[group][n];
        const strip_slopes *slopes = q->graded[group] >> n & 1 ? &q->slopes[group][n] : NULL;
        q->plan->kernel->finish_layer(g, counts, n); // a kernel reads every strip of a group
        draw_layer(q, left, g, slopes);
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

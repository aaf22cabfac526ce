#include "render/heights/strip_queue.h"

#include "render/heights/patch_light.h"
#include "render/pixel_block.h"

void strip_queue_begin(strip_queue *q, const frame_plan *plan, slab_part part, bool blends) {
    q->plan = plan;
    q->part = part;
    q->blends = blends;
    stencil_fill(&q->everywhere, UINT16_MAX);
    for (int32_t group = 0; group < SLAB_GROUPS; group++) {
        q->stacks[group].count = 0;
        q->stacks[group].graded = 0;
    }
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
        k->blend(to, rows, g, &q->everywhere);
    } else if (slopes) {
        k->graded_walls(to, rows, g, slopes);
    } else if (!q->plan->is_shaded && strips_cover(g, rows)) {
        k->walls(to, &(band){.rows = rows}, g, 1); // its background never shows
    } else {
        k->shaded_walls(to, rows, g, 1);
    }
}

// Where a texel covers about a row, each strip has cache lines of its own. They are requested all
// at once, or the kernel would wait for one after another. Unless it is inlined, gcc drops the
// call.
__attribute__((always_inline)) static inline void prefetch_texels(const strip_group *g) {
    for (int i = 0; g->texel_rows <= 1 && i < GROUP_COLUMNS; i++) {
        const texel *first = strip_texel_at(g, i, g->top[i]);
        for (int ahead = 0; ahead <= IMAGE_MARGIN; ahead += LINE_TEXELS) {
            __builtin_prefetch(first + ahead);
        }
    }
}

// Patches start where the strips do, so that thin strips need few of them. A patch's rows decide
// how its light rounds, so none crosses the slab's middle, even if one thread draws both halves.
static void draw_layer(const strip_queue *q, int32_t left, strip_group *g,
                       const strip_slopes *slopes) {
    prefetch_texels(g);
    patch_light light;
    const bool is_gentle = slopes && patch_light_begin(&light, g, slopes);
    const row_range all = strips_within(g, q->part.rows);
    for (int32_t y = next_row(g, all.top); y < all.bottom;) {
        const int32_t end = y < q->part.middle ? MIN(q->part.middle, all.bottom) : all.bottom;
        const row_range rows = {y, MIN(y + BAND_ROWS, end)};
        if (is_gentle) {
            patch_light_apply(&light, g, rows);
        }
        patch on;
        const canvas to =
            patch_open(&on, q->plan->target, q->plan->camera.projection.width, left, rows);
        draw_patch(q, to, rows, g, is_gentle ? NULL : slopes);
        patch_close(&on);
        y = rows.bottom < all.bottom ? next_row(g, rows.bottom) : all.bottom;
    }
}

// A pixel takes the depth of the nearest thing that is at least half opaque there.
static void store_depths(const strip_queue *q, const strip_group *g, int32_t left) {
    const ptrdiff_t width = q->plan->camera.projection.width;
    const row_range rows = strips_within(g, q->part.rows);
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (strip_covers(g, i, y) &&
                (!q->blends || strip_texel(g, i, y) >> 24 <= UINT8_MAX / 2)) {
                q->plan->depths[y * width + left + i] = g->depth[i];
            }
        }
    }
}

static void flush_group(strip_queue *q, int32_t group) {
    layer_stack *stack = &q->stacks[group];
    const int32_t left = q->part.origin + group * GROUP_COLUMNS;
    for (int32_t n = 0; n < stack->count; n++) {
        strip_layer *l = &q->layers[n][group];
        q->plan->kernel->finish_layer(&l->strips);
        draw_layer(q, left, &l->strips, stack->graded >> n & 1 ? &l->slopes : NULL);
        if (q->plan->depths) {
            store_depths(q, &l->strips, left);
        }
    }
    stack->count = 0;
    stack->graded = 0;
}

void strip_queue_flush(strip_queue *q) {
    for (int32_t group = 0; group < SLAB_GROUPS; group++) {
        flush_group(q, group);
    }
}

strip_layer *strip_queue_reserve(strip_queue *q, int32_t group, uint16_t columns, bool are_graded) {
    layer_stack *stack = &q->stacks[group];
    int32_t n = stack->count;
    while (n > 0 && !(stack->columns[n - 1] & columns)) {
        n--;
    }
    if (n == QUEUE_LAYERS) {
        flush_group(q, group);
        n = 0;
    }
    strip_layer *l = &q->layers[n][group];
    if (n == stack->count) {
        stack->columns[stack->count++] = 0;
        memset(&l->strips, 0, offsetof(strip_group, any_top));
    }
    stack->columns[n] |= columns;
    if (are_graded && !(stack->graded >> n & 1)) {
        stack->graded |= 1U << n;
        l->slopes = (strip_slopes){0};
    }
    return l;
}

void strip_queue_add_color(strip_queue *q, int32_t x, int32_t top, int32_t bottom, uint32_t color,
                           float depth) {
    static const texel black[IMAGE_MARGIN];
    const int i = x % GROUP_COLUMNS;
    strip_group *g =
        &strip_queue_reserve(q, x / GROUP_COLUMNS, stencil_columns(i, i + 1), false)->strips;
    strip_place(g, i, (strip_rows){top, bottom, .shift = STRIP_MAX_SHIFT});
    strip_shade(g, i, shade_of(LIGHT_FULL, color));
    g->texels[i] = black;
    g->depth[i] = depth;
}

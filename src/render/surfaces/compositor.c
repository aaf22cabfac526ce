// A sprite has one depth, but a door panel has one for each column, so they cannot be sorted
// together. Instead, before a sprite is drawn on a patch, the panels' strips behind it are drawn.
#include "render/surfaces/compositor.h"

#include "render/pixel_block.h"
#include "render/visibility/door_overflow.h"

typedef struct compositor {
    const frame_plan *plan;
    row_range rows;
    sky_map sky;               // it is only read if a sprite is higher than the walls
    float reached[MAX_GROUPS]; // in each patch, the panels beyond this depth are drawn
} compositor;

// A pixel takes the depth of the nearest thing that is at least half opaque there.
static void store_depths(const compositor *p, const patch *on, int32_t left, const strip_group *g,
                         const stencil *shown) {
    for (int32_t y = p->rows.top; y < p->rows.bottom; y++) {
        float *depths = p->plan->depths + (ptrdiff_t)y * p->plan->camera.projection.width + left;
        for (int i = 0; i < on->columns; i++) {
            if (stencil_has(shown, i, y - p->rows.top) && strip_covers(g, i, y) &&
                strip_texel(g, i, y) >> 24 <= UINT8_MAX / 2) {
                depths[i] = g->depth[i];
            }
        }
    }
}

static void composite(const compositor *p, int32_t group, const strip_group *g,
                      const stencil *shown) {
    patch on;
    const canvas to = patch_open(&on, p->plan->target, p->plan->camera.projection.width,
                                 group * GROUP_COLUMNS, p->rows);
    p->plan->kernel->blend(to, p->rows, g, shown);
    patch_close(&on);
    if (p->plan->depths) {
        store_depths(p, &on, group * GROUP_COLUMNS, g, shown);
    }
}

// With a table, the loops that use it can be vectorised.
static const uint32_t column_bits[GROUP_COLUMNS] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                    256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

static uint16_t columns_beyond(const strip_group *g, float depth) {
    uint32_t columns = 0;
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        columns |= column_bits[i] & (g->depth[i] > depth ? UINT32_MAX : 0);
    }
    return (uint16_t)columns;
}

static void composite_far_panels(const compositor *p, int32_t group, float depth) {
    far_panels walk;
    far_panels_begin(&walk, p->plan, group, p->rows.top, depth, p->reached[group]);
    for (strip_group g; far_panels_next(&walk, &g);) {
        stencil shown;
        stencil_fill(&shown, columns_beyond(&g, 0));
        composite(p, group, &g, &shown);
    }
}

static void composite_panels_beyond(compositor *p, int32_t group, float depth) {
    const panel_stack *stack = &p->plan->panels[group];
    if (stack->overflowed) {
        composite_far_panels(p, group, depth);
    }
    for (int n = stack->count - 1; n >= 0; n--) {
        const strip_group *g = &stack->layers[n];
        const uint16_t columns = columns_beyond(g, depth) & ~columns_beyond(g, p->reached[group]);
        if (columns && strips_touch(g, p->rows)) {
            stencil shown;
            stencil_fill(&shown, columns);
            composite(p, group, g, &shown);
        }
    }
    p->reached[group] = depth;
}

static uint16_t columns_above_walls(const strip_group *walls, int32_t y) {
    uint32_t columns = 0;
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        columns |= column_bits[i] & (y < walls->top[i] ? UINT32_MAX : 0);
    }
    return (uint16_t)columns;
}

// The rows of a sprite that are higher than the walls show wherever the sky does. Returns whether
// any does.
static bool clip_to_sky(const compositor *p, int32_t group, row_range high, uint16_t columns,
                        stencil *shown) {
    const strip_group *walls = &p->plan->walls[group];
    uint16_t any = 0;
    for (int32_t y = high.top; y < high.bottom; y++) {
        uint16_t row = p->sky.patches[group].rows[y - p->rows.top] & columns;
        if (row && y >= walls->any_top) {
            row &= columns_above_walls(walls, y);
        }
        shown->rows[y - p->rows.top] = row;
        any |= row;
    }
    return any;
}

// The strips beside the sprite are read but not shown, so they keep the column that they had.
static void set_strip_texels(strip_group *restrict g, const billboard *b, int32_t left) {
    const int32_t end = MIN(left + GROUP_COLUMNS, b->right);
    for (int32_t x = MAX(left, b->left); x < end; x++) {
        g->texels[x - left] = billboard_texels(b, x);
    }
}

static void composite_sprite(compositor *p, const billboard *b, float depth) {
    strip_group g;
    strips_repeat(&g, b->mip->texels, b->rows, b->shade, depth);
    const row_range high = {MAX(b->rows.top, p->rows.top), MIN(b->ceiling_row, p->rows.bottom)};
    for (int32_t group = b->left / GROUP_COLUMNS; group * GROUP_COLUMNS < b->right; group++) {
        const int32_t left = group * GROUP_COLUMNS;
        const uint16_t columns = stencil_columns(b->left - left, b->right - left);
        const uint16_t in_front = columns & columns_beyond(&p->plan->walls[group], depth);
        stencil shown;
        stencil_fill(&shown, in_front);
        shown.is_even = high.top >= high.bottom;
        if (!clip_to_sky(p, group, high, columns, &shown) && !in_front) {
            continue;
        }
        set_strip_texels(&g, b, left);
        if (p->plan->has_panels && p->plan->panels[group].count > 0) {
            composite_panels_beyond(p, group, depth);
        }
        composite(p, group, &g, &shown);
    }
}

void compositor_draw(const frame_plan *plan, int32_t top) {
    compositor p; // most of `reached` is never used, so it is not cleared
    p.plan = plan;
    p.rows = band_rows(plan, top);
    p.sky = band_sky(plan, top);
    for (int32_t group = plan->first_stack; group <= plan->last_stack; group++) {
        p.reached[group] = plan->sprites->far;
    }
    const sprite_batch *sprites = plan->sprites;
    for (const depth_key *r = sprites->keys; r < sprites->keys + sprites->count; r++) {
        if (r->top < top + BAND_ROWS && r->bottom > top) {
            composite_sprite(&p, &sprites->billboards[r->index], r->depth);
        }
    }
    for (int32_t group = plan->first_stack; group <= plan->last_stack; group++) {
        if (plan->panels[group].count > 0) {
            composite_panels_beyond(&p, group, sprites->near);
        }
    }
}

#include "render/kernels/strips.h"

static uint32_t texel_rate_of(uint32_t step, uint32_t shift) {
    const uint32_t fraction_bits = shift - TEXEL_RATE_SHIFT;
    return (step + (1U << fraction_bits) - 1) >> fraction_bits;
}

void strip_copy(strip_group *g, int to, int from) {
    strip_place(g, to,
                (strip_rows){g->top[from], g->bottom[from], g->origin[from], g->step[from],
                             g->shift[from]});
    strip_shade(g, to, (shade){g->red_blue[from], g->green[from], g->fog_color[from]});
    g->texels[to] = g->texels[from];
    g->depth[to] = g->depth[from];
}

void strips_repeat(strip_group *g, const texel *texels, strip_rows rows, shade s, float depth) {
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        strip_place(g, i, rows);
        strip_shade(g, i, s);
        g->texels[i] = texels;
        g->depth[i] = depth;
    }
    g->any_top = g->all_top = rows.top;
    g->any_bottom = g->all_bottom = rows.bottom;
    g->texel_rate = texel_rate_of(rows.step, rows.shift);
}

void strips_finish(strip_group *g) {
    int32_t any_top = INT32_MAX;
    int32_t any_bottom = 0;
    int32_t all_top = 0;
    int32_t all_bottom = INT32_MAX;
    uint32_t texel_rate = 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        any_top = MIN(any_top, g->top[i]);
        any_bottom = MAX(any_bottom, g->bottom[i]);
        all_top = MAX(all_top, g->top[i]);
        all_bottom = MIN(all_bottom, g->bottom[i]);
        const uint32_t texels = texel_rate_of(g->step[i], g->shift[i]);
        texel_rate = MAX(texel_rate, texels);
    }
    g->any_top = any_top;
    g->any_bottom = any_bottom;
    g->all_top = all_top;
    g->all_bottom = all_bottom;
    g->texel_rate = texel_rate;
}

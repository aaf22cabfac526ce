#include "render/kernels/strips.h"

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
        g->unit[i] = 1U << rows.shift;
    }
    g->any_top = g->all_top = rows.top;
    g->any_bottom = g->all_bottom = rows.bottom;
    strips_set_rate(g, texel_rate_of(rows.step, rows.shift));
}

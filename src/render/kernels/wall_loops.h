// The kernels `project_walls` and `finish_layer`. Like those of edge_loops.h, they are plain loops
// for the compiler to vectorise.
#pragma once

#include "render/kernels/wall_columns.h"

static inline int32_t wall_light(const wall_columns *w, int32_t x, int c) {
    const int32_t lamps =
        sample_lerp(channel_of(w->lamps[0][x], c), channel_of(w->lamps[1][x], c), w->along[x]);
    const int32_t light = w->ambient.of[c] + light_of_bilinear(lamps, lamps, 0);
    return (MIN(light, LIGHT_MAX) & ~w->glows[x]) | (LIGHT_ONE & w->glows[x]);
}

TARGET static void shade_walls(const wall_columns *restrict w, int32_t left,
                               strip_group *restrict g) {
    const fog f = w->fog;
    const double density_per_cell = f.distance > 0 ? (double)CELL / (double)f.distance : 0;
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int32_t x = left + i;
        const double density = clamped(w->depth[x] * density_per_cell, 0, 1);
        const fog_sample sample = fog_at_density(&f, (int32_t)(density * LIGHT_ONE));
        const light_rgb light = {{wall_light(w, x, 0), wall_light(w, x, 1), wall_light(w, x, 2)}};
        strip_shade(g, i, shade_of(fog_attenuate(light, sample), sample.fog_color));
    }
}

__attribute__((flatten)) TARGET static void project_walls(const camera *given,
                                                          const wall_columns *restrict w,
                                                          int32_t count,
                                                          strip_group *restrict groups) {
    const camera c = *given;
    for (int32_t left = 0; left < count; left += GROUP_COLUMNS) {
        strip_group *g = &groups[left / GROUP_COLUMNS];
        UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
            const int32_t x = left + i;
            strip_place(g, i, wall_rows(&c, w->depth[x], 0, w->end[x], w->shift[x]));
            g->depth[i] = (float)w->depth[x];
        }
        if (w->is_shaded) {
            shade_walls(w, left, g);
        }
        strips_finish(g);
    }
}

// An empty strip's top is below its bottom.
TARGET static void finish_layer(strip_group *restrict g, const uint8_t *restrict counts, int n) {
    static const texel black[IMAGE_MARGIN];
    uint32_t kept[GROUP_COLUMNS];
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        kept[i] = counts[i] > n ? UINT32_MAX : 0;
    }
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        g->top[i] = (int32_t)(((uint32_t)g->top[i] & kept[i]) | (LIMIT_FRAME_SIDE & ~kept[i]));
        g->bottom[i] &= (int32_t)kept[i];
        g->origin[i] &= kept[i];
        g->step[i] &= kept[i];
        g->shift[i] = (g->shift[i] & kept[i]) | (STRIP_MAX_SHIFT & ~kept[i]);
        g->texels[i] = kept[i] ? g->texels[i] : black;
    }
    strips_finish(g);
}

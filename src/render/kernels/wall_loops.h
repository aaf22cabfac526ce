// The kernels `map_wall`, `project_walls` and `finish_layer`. Like those of edge_loops.h, they are
// plain loops for the compiler to vectorise.
#pragma once

#include "render/kernels/edge_columns.h"
#include "render/kernels/wall_columns.h"

static inline void map_lamps(const wall_face *f, double along, wall_columns *w, int32_t x) {
    const int32_t place = sample_position(clamped(along, 0, 1));
    const sample_pair lamps = samples_around(f->lamps, place);
    w->lamps[0][x] = lamps.from;
    w->lamps[1][x] = lamps.to;
    w->along[x] = place;
    w->glows[x] = -(int32_t)f->glows;
}

TARGET static void map_wall(const wall_face *restrict f, column_range columns,
                            wall_columns *restrict w) {
    const uint32_t shift = strip_shift_for(f->level.height);
    const double flip = f->is_mirrored ? -1 : 1;
    const double left_edge = f->is_mirrored;
    for (int32_t left = columns.left; left < columns.right; left += LANES) {
        double along[LANES];
        UNROLL(1) for (int32_t i = 0; i < LANES; i++) {
            const int32_t x = left + i;
            const double depth = wall_face_depth(f, x);
            along[i] = f->eye + depth * wall_face_ray(f, x).y - f->start;
            w->depth[x] = depth > MIN_WALL_DEPTH ? depth : MIN_WALL_DEPTH;
            w->texels[x] = wall_texels(&f->level, left_edge + flip * along[i]);
            w->end[x] = (int32_t)(f->level.height << shift);
            w->shift[x] = shift;
        }
        if (w->is_shaded) {
            UNROLL(1) for (int32_t i = 0; i < LANES; i++) {
                map_lamps(f, along[i], w, left + i);
            }
        }
    }
}

static inline int32_t wall_light(const wall_columns *w, int32_t x, int c) {
    const sample_pair lamps = {w->lamps[0][x], w->lamps[1][x]};
    const int32_t light = light_between(w->ambient.of[c], lamps, w->along[x], c);
    return (light & ~w->glows[x]) | (LIGHT_ONE & w->glows[x]);
}

TARGET static void shade_walls(const wall_columns *restrict w, int32_t left,
                               strip_group *restrict g) {
    const fog f = w->fog;
    const double density_per_cell = fog_density_per_cell(&f);
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int32_t x = left + i;
        const double density = clamped(w->depth[x] * density_per_cell, 0, 1);
        const fog_sample sample = fog_at_density(&f, (int32_t)(density * LIGHT_ONE));
        const light_rgb light = {{wall_light(w, x, 0), wall_light(w, x, 1), wall_light(w, x, 2)}};
        strip_shade(g, i, shade_of(fog_attenuate(light, sample), sample.fog_color));
    }
}

// A column's divisions wait for each other. With a loop for each step, the processor can work on
// many columns meanwhile.
__attribute__((flatten)) TARGET static void project_walls(const camera *given,
                                                          const wall_columns *restrict w,
                                                          int32_t count,
                                                          strip_group *restrict groups) {
    const camera c = *given;
    double starts[WALL_COLUMNS];
    double steps[WALL_COLUMNS];
    for (int32_t left = 0; left < count; left += GROUP_COLUMNS) {
        strip_group *g = &groups[left / GROUP_COLUMNS];
        UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
            const strip_geometry s = wall_geometry(&c, w->depth[left + i], 0);
            g->top[i] = s.top;
            g->bottom[i] = s.bottom;
            g->depth[i] = (float)w->depth[left + i];
            g->texels[i] = w->texels[left + i];
            starts[left + i] = s.start;
            steps[left + i] = s.step;
        }
    }
    for (int32_t left = 0; left < count; left += GROUP_COLUMNS) {
        strip_group *g = &groups[left / GROUP_COLUMNS];
        UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
            const int32_t x = left + i;
            const strip_geometry s = {
                .top = g->top[i], .bottom = g->bottom[i], .start = starts[x], .step = steps[x]};
            strip_place(g, i, strip_round(&s, w->end[x], w->shift[x]));
        }
    }
    for (int32_t left = 0; left < count; left += GROUP_COLUMNS) {
        if (w->is_shaded) {
            shade_walls(w, left, &groups[left / GROUP_COLUMNS]);
        }
        strips_finish(&groups[left / GROUP_COLUMNS]);
    }
}

// An empty strip's top is below its bottom.
TARGET static void finish_layer(strip_group *restrict g) {
    static const texel black[IMAGE_MARGIN];
    uint32_t kept[GROUP_COLUMNS];
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        kept[i] = g->top[i] < g->bottom[i] ? UINT32_MAX : 0;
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

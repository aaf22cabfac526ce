// The kernels `map_face` and `cut_strips`. Like those of edge_loops.h, they are plain loops for the
// compiler to vectorise.
#pragma once

#include "render/kernels/face_columns.h"
#include "render/kernels/kernel.h"

// More units of height than any face has: in all, and in one row. Their sums fit an int32_t.
#define MAX_UNITS 1e9
#define MAX_STEP 1e4

// A strip with no more rows than FEW_ROWS has one shade. A graded strip's light may not fall below
// DIMMEST_GRADE.
enum { FEW_ROWS = 6, DIMMEST_GRADE = BAND_ROWS + 2 };

// Most faces are narrow, so this visits only the vectors that hold a column of the range.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define FOR_EACH_LANE(i, range)                                                                    \
    for (ptrdiff_t first = (range).left & -LANES; first < (range).right; first += LANES)           \
    UNROLL(1) for (ptrdiff_t lane = 0, i = first; lane < LANES; lane++, i++)
// NOLINTEND(bugprone-macro-parentheses)

static const int32_t group_places[GROUP_COLUMNS] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                    8, 9, 10, 11, 12, 13, 14, 15};

// All ones, or 0.
static inline int32_t mask_of_range(column_range range, ptrdiff_t i) {
    return -((group_places[i] >= range.left) & (group_places[i] < range.right));
}

// Takes the mask's bits from `value`. A condition would become a masked store, which is slow on
// many processors.
static inline int32_t merged(int32_t kept, int32_t value, int32_t mask) {
    return (kept & ~mask) | (value & mask);
}

static inline void merge(uint32_t *to, uint32_t value, int32_t mask) {
    *to = (uint32_t)merged((int32_t)*to, (int32_t)value, mask);
}

static inline int32_t texture_end(const image *mip) {
    return (int32_t)(mip->height << strip_shift_for(mip->height));
}

TARGET static void map_face(const face_mapping *given, const region *r, face_columns *restrict c) {
    const face_mapping m = *given;
    const int32_t origin = r->columns.left & -GROUP_COLUMNS;
    const column_range range = c->range =
        (column_range){r->columns.left - origin, r->columns.right - origin};
    const int16_t *tops = r->top - range.left;
    const int16_t *bottoms = r->bottom - range.left;
    for (ptrdiff_t i = 0; i < GROUP_COLUMNS; i++) {
        c->top[i] = tops[i];
        c->bottom[i] = bottoms[i];
    }
    const double density_per_cell = fog_density_per_cell(&m.fog);
    double below[GROUP_COLUMNS]; // how far the top row is below the anchor
    double steps[GROUP_COLUMNS]; // units of height in a row
    double densities[GROUP_COLUMNS];
    FOR_EACH_LANE(i, range) {
        const int32_t x = origin + group_places[i];
        const double scale = edge_scale_at(m.scale, x);
        const double step = 1 / scale;
        const double anchor_row = m.horizon + m.anchor_drop * scale;
        c->along[i] = clamped(m.along_eye + (m.along_first + x * m.along_step) * step, 0, m.length);
        c->depth[i] = (float)(m.focal * step);
        below[i] =
            clamped((c->top[i] + 0.5 - anchor_row) * step + JUST_BELOW, -MAX_UNITS, MAX_UNITS);
        steps[i] = MIN(step, MAX_STEP);
        densities[i] = MIN(m.focal * step * density_per_cell, 1);
    }
    const int32_t end = texture_end(&m.mip);
    FOR_EACH_LANE(i, range) {
        const double truncated = (int32_t)below[i];
        const double units = truncated - (below[i] < truncated ? 1.0 : 0.0);
        const int32_t coordinate = (int32_t)((below[i] - units) * end);
        c->units[i] = merged((int32_t)units, NO_UNITS, -(c->top[i] >= c->bottom[i]));
        c->coordinate[i] = MIN(coordinate, end - 1);
        c->units_step[i] = (int32_t)steps[i];
        c->step[i] = (int32_t)((steps[i] - c->units_step[i]) * end) + 1;
        c->cells[i] = (int32_t)c->along[i];
        c->along[i] -= c->cells[i];
        c->light_place[i] = sample_position(c->along[i]);
        c->texels[i] = face_texels(&m, c->along[i]);
        const fog_sample sample = fog_at_density(&m.fog, (int32_t)(densities[i] * LIGHT_ONE));
        c->transmittance[i] = sample.transmittance;
        c->fog_color[i] = sample.fog_color;
    }
}

typedef struct column_lights {
    alignas(ARENA_ALIGNMENT) int32_t of[CHANNELS][GROUP_COLUMNS];
} column_lights;

// Each column's light at one height, after fog.
__attribute__((noinline)) TARGET static void light_columns(const face_columns *restrict c,
                                                           const light_line *lamps,
                                                           light_rgb ambient,
                                                           column_lights *restrict out) {
    FOR_EACH_LANE(i, c->range) {
        const int32_t place = c->light_place[i];
        const sample_pair pair = samples_around(lamps->of, place);
        UNROLL(4) for (int k = 0; k < CHANNELS; k++) {
            const int32_t light = light_between(ambient.of[k], pair, place, k);
            out->of[k][i] = light * c->transmittance[i] >> LIGHT_SHIFT;
        }
    }
}

static inline float share_of(float value) {
    const float raised = value > 0 ? value : 0;
    return raised < 1 ? raised : 1;
}

// Takes the light at the tile's upper line, and leaves that of each strip's top row.
TARGET static inline void grade_strips(const face_mapping *m, const face_columns *restrict c,
                                       const lit_tile *lit, const int32_t *restrict rows,
                                       column_lights *restrict lights,
                                       strip_slopes *restrict slopes) {
    column_lights lower;
    light_columns(c, &lit->lower, m->light, &lower);
    const float per_coordinate = lit->per_height / (float)texture_end(&m->mip);
    const float inset = lit->inset * lit->per_height;
    const column_range range = c->range;
    FOR_EACH_LANE(i, range) {
        // The share of `lower` in the strip's first row and in its last.
        const float per_row = (float)c->step[i] * per_coordinate;
        const float steps = (float)MAX(rows[i] - 1, 1);
        const float start = (float)c->coordinate[i] * per_coordinate - inset;
        const bool is_even =
            (per_row * FEW_ROWS >= 1) | (c->units_step[i] > 0) | (c->transmittance[i] == 0);
        const float at_top = is_even ? 0.5F : share_of(start);
        const float at_bottom = is_even ? 0.5F : share_of(start + steps * per_row);
        const float slope = (at_bottom - at_top) * (1 << SLOPE_SHIFT) / steps;
        const int32_t dimmest = is_even ? 0 : DIMMEST_GRADE;
        UNROLL(4) for (int k = 0; k < CHANNELS; k++) {
            const int32_t upper = MAX(lights->of[k][i], dimmest);
            const float change = (float)(MAX(lower.of[k][i], dimmest) - upper);
            lights->of[k][i] = upper + (int32_t)(change * at_top);
            slopes->of[k][i] =
                merged(slopes->of[k][i], (int32_t)(change * slope), mask_of_range(range, i));
        }
    }
}

TARGET static int32_t cut_strips(const face_mapping *m, face_columns *restrict c, int32_t units,
                                 const lit_tile *lit, strip_group *restrict g,
                                 strip_slopes *restrict slopes) {
    const column_range range = c->range;
    const uint32_t shift = strip_shift_for(m->mip.height);
    const int32_t end = texture_end(&m->mip);
    int32_t rows[GROUP_COLUMNS]; // a strip ends with the texture, or with its column
    FOR_EACH_LANE(i, range) {
        const int32_t most = (int32_t)((double)(end - 1 - c->coordinate[i]) / c->step[i]);
        const int32_t steps = MIN(most & -(c->units_step[i] == 0), c->bottom[i] - c->top[i] - 1);
        rows[i] = (steps + 1) & -(c->units[i] == units) & mask_of_range(range, i);
    }
    column_lights lights;
    light_columns(c, &lit->upper, m->light, &lights);
    if (!lit->is_even) {
        grade_strips(m, c, lit, rows, &lights, slopes);
    }
    int32_t fewest = NO_UNITS;
    FOR_EACH_LANE(i, range) {
        const int32_t is_inside = mask_of_range(range, i);
        const int32_t top = c->top[i];
        const uint32_t start = (uint32_t)c->coordinate[i];
        const uint32_t step = (uint32_t)(c->step[i] & -(rows[i] > 1));
        const shade s = shade_of((light_rgb){{lights.of[0][i], lights.of[1][i], lights.of[2][i]}},
                                 c->fog_color[i]);
        g->top[i] = merged(g->top[i], top, is_inside);
        g->bottom[i] = merged(g->bottom[i], top + rows[i], is_inside);
        merge(&g->origin[i], start - step * (uint32_t)top, is_inside);
        merge(&g->step[i], step, is_inside);
        merge(&g->shift[i], shift, is_inside);
        merge(&g->red_blue[i], s.red_blue, is_inside);
        merge(&g->green[i], s.green, is_inside);
        merge(&g->fog_color[i], s.fog_color, is_inside);

        const int32_t past_end =
            (int32_t)(start + (uint32_t)c->step[i] * (uint32_t)rows[i] - (uint32_t)end);
        const int32_t passed = (c->units_step[i] & -(rows[i] > 0)) + (past_end >= 0);
        c->top[i] = top + rows[i];
        c->coordinate[i] = past_end + (end & -(past_end < 0));
        c->units[i] = merged(c->units[i] + passed, NO_UNITS, -(c->top[i] >= c->bottom[i]));
        const int32_t next = merged(NO_UNITS, c->units[i], is_inside);
        fewest = MIN(fewest, next);
    }
    if (range.right - range.left == GROUP_COLUMNS) {
        memcpy(g->texels, c->texels, sizeof g->texels);
        memcpy(g->depth, c->depth, sizeof g->depth);
        return fewest;
    }
    for (ptrdiff_t i = range.left; i < range.right; i++) {
        g->texels[i] = c->texels[i];
        g->depth[i] = c->depth[i];
    }
    return fewest;
}

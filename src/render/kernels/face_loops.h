// The kernels `map_face` and `cut_strips`. Like those of edge_loops.h, they are plain loops for the
// compiler to vectorise.
#pragma once

#include "render/kernels/face_columns.h"
#include "render/kernels/kernel.h"

// More units of height than any face has, and few enough for an int32_t.
#define MAX_UNITS 1e9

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

// Sets the bits of the mask only. A condition would become a masked store, which is slow on many
// processors.
#define MERGE(to, value, mask) ((to) ^= ((to) ^ (value)) & (__typeof__(to))(mask))

static inline int32_t texture_end(const image *mip) {
    return (int32_t)(mip->height << strip_shift_for(mip->height));
}

// Sets `units` and `coordinate`. Returns the range's fewest units.
__attribute__((noinline)) TARGET static int32_t map_top_rows(face_columns *restrict c,
                                                             int32_t end) {
    const column_range range = c->range;
    double below[GROUP_COLUMNS]; // how far the top row is below the anchor
    FOR_EACH_LANE(i, range) {
        below[i] = clamped((c->top[i] + 0.5 - c->anchor_row[i]) * c->step[i] + JUST_BELOW,
                           -MAX_UNITS, MAX_UNITS);
    }
    int32_t fewest = NO_UNITS;
    FOR_EACH_LANE(i, range) {
        const double truncated = (int32_t)below[i];
        const double whole = truncated - (below[i] < truncated ? 1.0 : 0.0);
        const int32_t coordinate = (int32_t)((below[i] - whole) * end);
        int32_t units = (int32_t)whole;
        MERGE(units, NO_UNITS, -(c->top[i] >= c->bottom[i]));
        c->units[i] = units;
        c->coordinate[i] = MIN(coordinate, end - 1);
        MERGE(units, NO_UNITS, ~mask_of_range(range, i));
        fewest = MIN(fewest, units);
    }
    return fewest;
}

TARGET static void map_face(const face_mapping *given, face_columns *restrict c) {
    const face_mapping m = *given;
    const column_range range = c->range;
    const double density_per_step =
        m.fog.distance > 0 ? m.focal * CELL / (double)m.fog.distance : 0;
    FOR_EACH_LANE(i, range) {
        const int32_t x = c->origin + group_places[i];
        const double scale = edge_scale_at(m.scale, x);
        const double step = 1 / scale;
        c->along[i] = clamped(m.along_eye + (m.along_first + x * m.along_step) * step, 0, m.length);
        c->anchor_row[i] = m.horizon + m.anchor_drop * scale;
        c->step[i] = step;
    }
    FOR_EACH_LANE(i, range) {
        c->cells[i] = (int32_t)c->along[i];
        c->along[i] -= c->cells[i];
        c->light_place[i] = sample_position(c->along[i]);
        c->texels[i] = face_texels(&m, c->along[i]);
        const double density = clamped(c->step[i] * density_per_step, 0, 1);
        const fog_sample sample = fog_at_density(&m.fog, (int32_t)(density * LIGHT_ONE));
        c->transmittance[i] = sample.transmittance;
        c->fog_color[i] = sample.fog_color;
    }
    map_top_rows(c, texture_end(&m.mip));
}

typedef struct column_lights {
    alignas(ARENA_ALIGNMENT) int32_t of[CHANNELS][GROUP_COLUMNS];
} column_lights;

// Each column's light at one height, after fog.
__attribute__((noinline)) TARGET static void light_columns(const face_columns *restrict c,
                                                           const light_line *lamps,
                                                           light_rgb ambient,
                                                           column_lights *restrict out) {
    uint32_t samples[LIGHT_STEPS + 1];
    for (size_t n = 0; n < COUNT_OF(samples); n++) {
        samples[n] = sample_color(lamps, n);
    }
    FOR_EACH_LANE(i, c->range) {
        const int32_t place = c->light_place[i];
        uint32_t from = samples[0];
        uint32_t to = samples[1];
        UNROLL(4) for (int n = 1; n < LIGHT_STEPS; n++) {
            from = place >= n * WEIGHT_ONE ? samples[n] : from;
            to = place >= n * WEIGHT_ONE ? samples[n + 1] : to;
        }
        UNROLL(4) for (int k = 0; k < CHANNELS; k++) {
            const int32_t sum = sample_lerp(channel_of(from, k), channel_of(to, k), place);
            const int32_t light = ambient.of[k] + light_of_bilinear(sum, sum, 0);
            out->of[k][i] = MIN(light, LIGHT_MAX) * c->transmittance[i] >> LIGHT_SHIFT;
        }
    }
}

static inline float share_of(float value) {
    const float raised = value > 0 ? value : 0;
    return raised < 1 ? raised : 1;
}

// Takes the light at the tile's upper line, and leaves that of each strip's top row.
TARGET static inline void grade_strips(const face_mapping *m, const face_columns *restrict c,
                                       const lit_tile *lit, const strip_group *restrict g,
                                       column_lights *restrict lights,
                                       strip_slopes *restrict slopes) {
    column_lights lower;
    light_columns(c, &lit->lower, m->light, &lower);
    const float per_height = 1 / lit->height;
    const float per_coordinate = per_height / (float)texture_end(&m->mip);
    const float inset = lit->inset * per_height;
    const column_range range = c->range;
    FOR_EACH_LANE(i, range) {
        // The share of `lower` in the strip's first row and in its last.
        const float per_row = (float)c->step[i] * per_height;
        const int32_t steps = g->bottom[i] - g->top[i] - 1;
        const float start = (float)c->coordinate[i] * per_coordinate - inset;
        const bool is_short = per_row * FEW_ROWS >= 1;
        const float at_top = is_short ? 0.5F : share_of(start);
        const float at_bottom = is_short ? 0.5F : share_of(start + (float)MAX(steps, 0) * per_row);
        const float slope = (at_bottom - at_top) * (1 << SLOPE_SHIFT) / (float)MAX(steps, 1);
        const int32_t dimmest = is_short || c->transmittance[i] == 0 ? 0 : DIMMEST_GRADE;
        UNROLL(4) for (int k = 0; k < CHANNELS; k++) {
            const int32_t upper = MAX(lights->of[k][i], dimmest);
            const float change = (float)(MAX(lower.of[k][i], dimmest) - upper);
            lights->of[k][i] = upper + (int32_t)(change * at_top);
            MERGE(slopes->of[k][i], (int32_t)(change * slope), mask_of_range(range, i));
        }
    }
}

TARGET static int32_t cut_strips(const face_mapping *m, face_columns *restrict c, int32_t units,
                                 const lit_tile *lit, strip_group *restrict g,
                                 strip_slopes *restrict slopes) {
    const column_range range = c->range;
    const uint32_t shift = strip_shift_for(m->mip.height);
    const int32_t end = texture_end(&m->mip);
    const double focal = m->focal;
    FOR_EACH_LANE(i, range) {
        // A strip ends with the texture, or with its column.
        const int32_t is_inside = mask_of_range(range, i);
        const int32_t top = c->top[i];
        const int32_t step = (int32_t)(clamped(c->step[i], 0, 1) * end) + 1;
        const int32_t most = (int32_t)((double)(end - 1 - c->coordinate[i]) / step);
        const int32_t left = c->bottom[i] - top - 1;
        const int32_t rows = (MIN(most, left) + 1) & -(c->units[i] == units) & is_inside;
        const uint32_t used_step = (uint32_t)(step & -(rows > 1));
        c->top[i] = top + rows;
        MERGE(g->top[i], top, is_inside);
        MERGE(g->bottom[i], top + rows, is_inside);
        MERGE(g->origin[i], (uint32_t)c->coordinate[i] - used_step * (uint32_t)top, is_inside);
        MERGE(g->step[i], used_step, is_inside);
        MERGE(g->shift[i], shift, is_inside);
        MERGE(g->fog_color[i], c->fog_color[i], is_inside);
    }
    for (ptrdiff_t i = range.left; i < range.right; i++) {
        g->texels[i] = c->texels[i];
        g->depth[i] = (float)(focal * c->step[i]);
    }
    column_lights lights;
    light_columns(c, &lit->upper, m->light, &lights);
    if (!lit->is_even) {
        grade_strips(m, c, lit, g, &lights, slopes);
    }
    FOR_EACH_LANE(i, range) {
        const shade s =
            shade_of((light_rgb){{lights.of[0][i], lights.of[1][i], lights.of[2][i]}}, 0);
        MERGE(g->red_blue[i], s.red_blue, mask_of_range(range, i));
        MERGE(g->green[i], s.green, mask_of_range(range, i));
    }
    return map_top_rows(c, end);
}

// A strip is one column of a texture, stretched over some rows of one column of the frame.
//
// Strips are kept in groups, as a structure of arrays, so that a vector holds one field of many
// strips. Texture coordinates are integers, so every kernel finds the same texel for a pixel.
#pragma once

#include <stdalign.h>

#include "render/camera.h"
#include "render/light_and_fog.h"

enum {
    GROUP_COLUMNS = 16, // one cache line of pixels
    TEXEL_RATE_SHIFT = 8,
    TEXEL_RATE_ROWS = 1 << TEXEL_RATE_SHIFT,
    STRIP_MAX_SHIFT = 27 // leaves room in 32 bits for the texels that one vector can span
};

// The rows from `top` up to, but not including, `bottom`.
typedef struct row_range {
    int32_t top, bottom;
} row_range;

typedef struct strip_group {
    // Strip i covers the rows from top[i] up to, but not including, bottom[i].
    alignas(ARENA_ALIGNMENT) int32_t top[GROUP_COLUMNS];
    int32_t bottom[GROUP_COLUMNS];
    // The texture coordinate at row 0, and its step from one row to the next, in fixed point with
    // `shift` fractional bits. `origin` may wrap round, since row 0 may be far above the strip.
    uint32_t origin[GROUP_COLUMNS];
    uint32_t step[GROUP_COLUMNS];
    uint32_t shift[GROUP_COLUMNS];
    const texel *texels[GROUP_COLUMNS];
    float depth[GROUP_COLUMNS];
    // The members of a shade. The walls of a plain scene have none.
    uint32_t red_blue[GROUP_COLUMNS];
    uint32_t green[GROUP_COLUMNS];
    uint32_t fog_color[GROUP_COLUMNS];

    // A summary of the strips, set by strips_finish.
    int32_t any_top, any_bottom; // no strip has a row outside these
    int32_t all_top, all_bottom; // every strip has the rows between these
    uint32_t texel_rate; // the most texels that a strip passes in TEXEL_RATE_ROWS rows, rounded up
    int32_t texel_rows;  // the fewest rows that a texel covers, rounded down
    alignas(ARENA_ALIGNMENT) uint32_t unit[GROUP_COLUMNS]; // 1.0 in each strip's fixed point
} strip_group;

// How the light of a group's strips changes from row to row, with SLOPE_SHIFT bits of fraction. A
// strip's shade is then that of its top row.
typedef struct strip_slopes {
    alignas(ARENA_ALIGNMENT) int32_t of[CHANNELS][GROUP_COLUMNS];
} strip_slopes;

// The texel that strip `i` shows in row `y`, which must be one of its rows.
static inline const texel *strip_texel_at(const strip_group *g, int i, int32_t y) {
    return g->texels[i] + ((g->origin[i] + g->step[i] * (uint32_t)y) >> g->shift[i]);
}

static inline texel strip_texel(const strip_group *g, int i, int32_t y) {
    return *strip_texel_at(g, i, y);
}

static inline bool strip_covers(const strip_group *g, int i, int32_t y) {
    return y >= g->top[i] && y < g->bottom[i];
}

// Whether any strip has one of the rows.
static inline bool strips_touch(const strip_group *g, row_range rows) {
    return g->any_top < rows.bottom && g->any_bottom > rows.top;
}

// Whether every strip has all of them.
static inline bool strips_cover(const strip_group *g, row_range rows) {
    return rows.top >= g->all_top && rows.bottom <= g->all_bottom;
}

// Those of the rows that the strips may touch.
static inline row_range strips_within(const strip_group *g, row_range rows) {
    return (row_range){MAX(rows.top, g->any_top), MIN(rows.bottom, g->any_bottom)};
}

static inline int32_t groups_in(int32_t columns) {
    return (columns + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
}

// A strip before it is rounded to fixed point.
typedef struct strip_geometry {
    const texel *texels;
    uint32_t texel_count;
    int32_t top, bottom;
    double start, step; // fractions of the column: at the centre of row `top`, and per row
} strip_geometry;

// One strip's rows and texture coordinates, in fixed point.
typedef struct strip_rows {
    int32_t top, bottom;
    uint32_t origin, step, shift;
} strip_rows;

// As many bits of fraction as leave the end of a texture's column within 31 bits.
static inline uint32_t strip_shift_for(uint32_t texel_count) {
    const uint32_t spare_bits = (uint32_t)__builtin_clz(texel_count) - 1;
    return MIN(spare_bits, STRIP_MAX_SHIFT);
}

// Rounds in such a way that no row can read outside the texture, whose height in fixed point is
// `end`. It rounds up, because a row whose centre is exactly on a texel's upper edge shows that
// texel. It has no branch, so that a loop over it can be vectorised.
static inline strip_rows strip_round(const strip_geometry *s, int32_t end, uint32_t shift) {
    const int32_t start = (int32_t)clamped(s->start * end + 1, 0, end - 1);
    const int32_t steps = s->bottom - s->top - 1;
    const int32_t most = (int32_t)((double)(end - 1 - start) / MAX(steps, 1));
    const int32_t wanted = round_up(clamped(s->step * end, 0, end));
    const uint32_t step = (uint32_t)(MIN(wanted, most) & -(steps > 0));
    return (strip_rows){s->top, s->bottom, (uint32_t)start - step * (uint32_t)s->top, step, shift};
}

static inline strip_rows strip_to_fixed_point(const strip_geometry *s) {
    const uint32_t shift = strip_shift_for(s->texel_count);
    return strip_round(s, (int32_t)(s->texel_count << shift), shift);
}

static inline void strip_place(strip_group *g, int i, strip_rows rows) {
    g->top[i] = rows.top;
    g->bottom[i] = rows.bottom;
    g->origin[i] = rows.origin;
    g->step[i] = rows.step;
    g->shift[i] = rows.shift;
}

static inline void strip_set(strip_group *g, int i, const strip_geometry *s) {
    strip_place(g, i, strip_to_fixed_point(s));
    g->texels[i] = s->texels;
}

static inline void strip_shade(strip_group *g, int i, shade s) {
    g->red_blue[i] = s.red_blue;
    g->green[i] = s.green;
    g->fog_color[i] = s.fog_color;
}

void strip_copy(strip_group *g, int to, int from);

// Makes a finished group whose strips are alike.
void strips_repeat(strip_group *g, const texel *texels, strip_rows rows, shade s, float depth);

static inline uint32_t texel_rate_of(uint32_t step, uint32_t shift) {
    const uint32_t fraction_bits = shift - TEXEL_RATE_SHIFT;
    return (step + (1U << fraction_bits) - 1) >> fraction_bits;
}

static inline void strips_set_rate(strip_group *g, uint32_t texel_rate) {
    g->texel_rate = texel_rate;
    g->texel_rows = (int32_t)(TEXEL_RATE_ROWS / MAX(texel_rate, 1));
}

// Call it once all of a group's strips are set. Within a kernel it gets that kernel's vectors.
__attribute__((always_inline)) static inline void strips_finish(strip_group *g) {
    int32_t any_top = INT32_MAX;
    int32_t any_bottom = 0;
    int32_t all_top = 0;
    int32_t all_bottom = INT32_MAX;
    uint32_t texel_rate = 0;
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        any_top = MIN(any_top, g->top[i]);
        any_bottom = MAX(any_bottom, g->bottom[i]);
        all_top = MAX(all_top, g->top[i]);
        all_bottom = MIN(all_bottom, g->bottom[i]);
        const uint32_t texels = texel_rate_of(g->step[i], g->shift[i]);
        texel_rate = MAX(texel_rate, texels);
        g->unit[i] = 1U << g->shift[i];
    }
    g->any_top = any_top;
    g->any_bottom = any_bottom;
    g->all_top = all_top;
    g->all_bottom = all_bottom;
    strips_set_rate(g, texel_rate);
}

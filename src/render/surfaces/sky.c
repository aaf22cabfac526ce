#include "render/surfaces/sky.h"

#define RADIANS_IN_A_TURN 6.283185307179586

// Far above any image, but still within an int32_t.
#define MAX_SKY_HEIGHT 1e9F

// Euler's series, in turns. Up to a slope of 1 each term is less than half the one before.
static double atan_series(double slope) {
    const double ratio = slope * slope / (1 + slope * slope);
    double term = slope / (1 + slope * slope);
    double sum = 0;
    for (int n = 1; n <= 32; n++) {
        sum += term;
        term *= ratio * (2 * n) / (2 * n + 1);
    }
    return sum / RADIANS_IN_A_TURN;
}

// The arc tangent, in turns. That of the C library differs from machine to machine.
static double atan_turns(double slope) {
    if (slope >= -1 && slope <= 1) {
        return atan_series(slope);
    }
    return (slope > 0 ? 0.25 : -0.25) - atan_series(1 / slope);
}

void sky_columns_create(sky_columns *c, arena *storage, const projection *l) {
    const int32_t columns = groups_in(l->width) * GROUP_COLUMNS;
    c->angles = arena_alloc(storage, (size_t)columns, sizeof *c->angles);
    c->mirrored_angles = arena_alloc(storage, (size_t)columns, sizeof *c->mirrored_angles);
    c->cosines = arena_alloc(storage, (size_t)columns, sizeof *c->cosines);
    for (int32_t x = 0; !storage->failed && x < columns; x++) {
        const double turns = atan_turns((x + 0.5 - 0.5 * l->width) / l->focal);
        c->angles[x] = fixed_fraction(turns);
        c->mirrored_angles[x] = fixed_fraction(-turns);
        c->cosines[x] = (float)angle_cos(angle_wrap((fixed)(turns * FULL_TURN))) / TRIG_ONE;
    }
}

sky_band sky_band_at(const view *v, const camera *c, const sky_columns *directions,
                     row_range rows) {
    const image *full = v->scene->sky->levels;
    const double scale =
        c->projection.focal * RADIANS_IN_A_TURN / full->width; // pixels for a texel
    // A sky turns but never recedes, so it can skip the odd texel without shimmering.
    const image *mip = c->projection.filter == CUB_FILTER_MIPMAP
                           ? texture_sprite_mip(v->scene->sky, 1.5 * scale)
                           : full;
    sky_band b = {
        .rows = rows.bottom - rows.top,
        .mip = mip,
        .heading = fixed_fraction((double)v->camera.heading / FULL_TURN),
        .angles = directions->angles,
        .cosines = directions->cosines,
        .row_height = (float)(mip->height / (scale * full->height)),
    };
    // From the horizon down they stay 0. The limit has a loop of its own, so that the divisions
    // can be vectorised.
    const int32_t count = MIN(camera_row(c, c->horizon), rows.bottom) - rows.top;
    for (int32_t row = 0; row < count; row++) {
        const double above = c->horizon - (rows.top + row + 0.5);
        b.heights[row] = (float)(above / scale * mip->height / full->height);
    }
    for (int32_t row = 0; row < count && b.heights[row] > MAX_SKY_HEIGHT; row++) {
        b.heights[row] = MAX_SKY_HEIGHT;
    }
    return b;
}

void sky_map_mark(sky_map m, int32_t row, int32_t left, int32_t right) {
    const int32_t first = left / GROUP_COLUMNS;
    const int32_t last = (right - 1) / GROUP_COLUMNS;
    for (int32_t group = first + 1; group < last; group++) {
        m.patches[group].rows[row] = UINT16_MAX;
    }
    m.patches[first].rows[row] |=
        stencil_columns(left % GROUP_COLUMNS, right - first * GROUP_COLUMNS);
    m.patches[last].rows[row] |=
        stencil_columns(left - last * GROUP_COLUMNS, right - last * GROUP_COLUMNS);
}

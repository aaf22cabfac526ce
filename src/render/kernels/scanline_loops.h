// The kernel `map_scanlines`. Like those of edge_loops.h, it is plain loops for the compiler to
// vectorise.
#pragma once

#include "render/kernels/edge_loops.h"
#include "render/kernels/scanlines.h"

// Beyond every map. It keeps the coordinates of the row on the horizon within an int32_t.
#define MAX_ROW_DEPTH 1e5
// A pixel right at the foot of a wall belongs to the cell in front of it.
#define JUST_SHORT (1 - 1e-10)
// How many texels may lie between two taps. Any more, and the floor would shimmer.
#define TEXELS_PER_TAP 1.25
// More than any texture has, or than a ramp passes, and few enough for an int32_t.
#define VERY_MANY 0x1p30

enum { RAMPS_IN_A_CELL = 6, SHORTEST_RAMP = 4 };

// Vectors divide only floats, which is exact for numbers as small as these.
static inline int32_t small_quotient(int32_t dividend, int32_t divisor) {
    return (int32_t)((float)dividend / (float)divisor);
}

// Whole vectors, unless cells are so narrow that the light of one could be missed.
static inline int32_t ramp_pixels_for(int32_t cell_width) {
    const int32_t in_a_cell = RAMPS_IN_A_CELL * WIDEST_VECTOR;
    const int32_t vectors = small_quotient(cell_width + in_a_cell / 2, in_a_cell);
    const int32_t wide = WIDEST_VECTOR * MAX(vectors, 1);
    const int32_t narrow = cell_width < 2 * SHORTEST_RAMP ? SHORTEST_RAMP : 2 * SHORTEST_RAMP;
    return cell_width < WIDEST_VECTOR ? narrow : MIN(wide, MAX_RAMP_PIXELS);
}

static inline map_place place_of(double coordinate) {
    const int32_t in = (int32_t)coordinate;
    return (map_place)in * PLACES + (map_place)(int32_t)((coordinate - in) * PLACES);
}

// A step is rounded towards zero, so that no sample passes the last pixel.
__attribute__((noinline)) TARGET static void map_ends(const row_runs *restrict runs,
                                                      const double *restrict shares, double side,
                                                      int32_t stride, scanline_axis *restrict a) {
    const int32_t count = in_whole_vectors(runs->count);
    const double most = side - 1.0 / PLACES;
    for (int32_t i = 0; i < count; i++) {
        const double first = clamped(a->start[i] + runs->left[i] * a->step[i], 0, most);
        const double last = clamped(a->start[i] + (runs->right[i] - 1) * a->step[i], 0, most);
        a->first[i] = place_of(first);
        a->last[i] = place_of(last);
        a->ramp_step[i] =
            (map_place)(int32_t)clamped((last - first) * shares[i], -VERY_MANY, VERY_MANY);
        const bool grows = a->last[i] >= a->first[i];
        a->length[i] = MAX(a->first[i], a->last[i]) - MIN(a->first[i], a->last[i]);
        a->cell_step[i] = grows ? stride : -stride;
        a->to_edge[i] = 2 * ((grows ? ~a->first[i] : a->first[i]) % PLACES) + 1;
    }
}

static inline uint32_t cells_between(const scanline_axis *a, int32_t i) {
    return MAX(a->first[i], a->last[i]) / PLACES - MIN(a->first[i], a->last[i]) / PLACES;
}

TARGET static void map_scanlines(const plane_mapping *given, const row_runs *restrict runs,
                                 scanlines *restrict s) {
    const plane_mapping m = *given;
    const camera *c = &m.camera;
    const point ray = camera_ray(c, 0);
    const double density_per_cell = fog_density_per_cell(&m.fog);
    const int32_t count = in_whole_vectors(runs->count);
    int32_t densities[MAX_SCANLINES];
    for (int32_t i = 0; i < count; i++) {
        const double below = runs->y[i] + 0.5 - c->horizon;
        const double drop = below >= 0 ? m.floor_drop : m.ceiling_drop;
        const double exact = below != 0 ? drop * c->projection.focal / below : MAX_ROW_DEPTH;
        const double depth = clamped(exact, 1 / MAX_ROW_DEPTH, MAX_ROW_DEPTH) * JUST_SHORT;
        const double nearness = 1 / depth;
        s->x.start[i] = c->eye.x + depth * ray.x;
        s->y.start[i] = c->eye.y + depth * ray.y;
        s->x.step[i] = depth * c->sideways.x;
        s->y.step[i] = depth * c->sideways.y;
        s->cell_width[i] = c->projection.focal * nearness;
        s->cell_height[i] = __builtin_fabs(below) * nearness;
        densities[i] = (int32_t)(MIN(depth * density_per_cell, 1) * LIGHT_ONE);
    }
    double shares[MAX_SCANLINES]; // of its scanline that a ramp is, times PLACES
    for (int32_t i = 0; i < count; i++) {
        const fog_sample fogged = fog_at_density(&m.fog, densities[i]);
        s->transmittance[i] = fogged.transmittance;
        s->fog_color[i] = fogged.fog_color;

        // A far floor's pixel covers a long, thin piece of it. A mipmap as coarse as that piece is
        // long would be a blur, so a finer one is sampled at several points along the piece. A
        // texel gets at least two pixels.
        const double one_tap = TEXELS_PER_TAP * s->cell_height[i];
        const double by_taps = (MAX_TAPS * one_tap) * (MAX_TAPS * one_tap);
        const double by_area = 0.5 * s->cell_width[i] * s->cell_height[i];
        const double most_texels = MIN(by_area, by_taps);
        s->most_texels[i] = (int32_t)MIN(most_texels, VERY_MANY);
        s->two_tap_side[i] = (int32_t)MIN(2 * one_tap, VERY_MANY);

        const int32_t steps = MAX(runs->right[i] - runs->left[i] - 1, 0);
        const int32_t pixels = ramp_pixels_for((int32_t)MIN(s->cell_width[i], VERY_MANY));
        const int32_t whole_ramps = small_quotient(steps, pixels);
        s->ramp_pixels[i] = pixels;
        s->ramp_count[i] = whole_ramps + 1;
        s->reciprocal[i] = small_quotient(1 << RECIPROCAL_SHIFT, pixels);
        s->last_reciprocal[i] =
            small_quotient(1 << RECIPROCAL_SHIFT, MAX(steps - whole_ramps * pixels, 1));
        shares[i] = (double)(pixels * PLACES) / MAX(steps, 1);
    }
    map_ends(runs, shares, m.map_size.x, 1, &s->x);
    map_ends(runs, shares, m.map_size.y, m.map_stride, &s->y);
    for (int32_t i = 0; i < count; i++) {
        s->crossings[i] = cells_between(&s->x, i) + cells_between(&s->y, i);
        s->first_cell[i] =
            (int32_t)(s->y.first[i] / PLACES) * m.map_stride + (int32_t)(s->x.first[i] / PLACES);
    }
}

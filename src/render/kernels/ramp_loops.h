// The kernels `locate_samples` and `make_ramps`. Like those of edge_loops.h, they are plain loops
// for the compiler to vectorise.
#pragma once

#include "render/kernels/edge_loops.h"
#include "render/kernels/light_ramps.h"

// A slope is rounded, so a ramp that ended any nearer to LIGHT_MAX could pass it.
enum { BRIGHTEST_RAMP = LIGHT_MAX - MAX_RAMP_PIXELS };

TARGET static void locate_samples(const light_samples *restrict s, const lightmap *given,
                                  sample_addresses *restrict at) {
    const lightmap m = *given;
    const int32_t count = in_whole_vectors(s->count);
    for (int32_t i = 0; i < count; i++) {
        const uint32_t row = s->y[i] % PLACES / STEP_PLACES;
        const uint32_t column = s->x[i] % PLACES / STEP_PLACES;
        at->block[i] = lightmap_block_index(&m, sampled_cell(s, i));
        at->cell[i] = light_block_index(sampled_cell(s, i)) * (uint32_t)sizeof(cell_light);
        at->corner[i] = (row * (LIGHT_STEPS + 1) + column) * (uint32_t)sizeof(light_sample);
    }
}

// sample_lerp for two channels at once, which are the low bytes of a word's halves.
static inline uint32_t lerp_pair(uint32_t from, uint32_t to, uint32_t place) {
    const uint32_t mask = 0x00FF00FF;
    return (from & mask) * WEIGHT_ONE + ((to & mask) - (from & mask)) * (place % WEIGHT_ONE);
}

// `north` and `south` are one channel's results of lerp_pair.
static inline uint32_t sampled_light(const light_samples *s, int32_t i, int c, uint32_t north,
                                     uint32_t south) {
    const int32_t down = (int32_t)(s->y[i] / (STEP_PLACES / WEIGHT_ONE));
    const int32_t light =
        s->ambient.of[c] + light_of_bilinear((int32_t)north, (int32_t)south, down);
    return (uint32_t)(MIN(light, BRIGHTEST_RAMP) * s->transmittance[i] >> LIGHT_SHIFT);
}

static inline uint32_t ramp_slope(uint32_t from, uint32_t to, int32_t reciprocal) {
    const int32_t change = (int32_t)to - (int32_t)from;
    return (uint32_t)((change * reciprocal + (1 << RECIPROCAL_SHIFT) / 2) >> RECIPROCAL_SHIFT) &
           UINT16_MAX;
}

TARGET static void make_ramps(const light_samples *restrict s, light_ramps *restrict r) {
    const int32_t count = in_whole_vectors(s->count);
    for (int32_t i = 0; i < count; i++) {
        const uint32_t across = s->x[i] / (STEP_PLACES / WEIGHT_ONE);
        const uint32_t north = lerp_pair(s->corners[0][i], s->corners[1][i], across);
        const uint32_t south = lerp_pair(s->corners[2][i], s->corners[3][i], across);
        r->red_blue[i] = sampled_light(s, i, 2, north >> 16, south >> 16) << 16 |
                         sampled_light(s, i, 0, north & UINT16_MAX, south & UINT16_MAX);
        r->green[i] = sampled_light(
            s, i, 1, lerp_pair(s->corners[0][i] >> 8, s->corners[1][i] >> 8, across) & UINT16_MAX,
            lerp_pair(s->corners[2][i] >> 8, s->corners[3][i] >> 8, across) & UINT16_MAX);
    }
    r->red_blue[count] = r->green[count] = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint32_t from = r->red_blue[i];
        const uint32_t to = r->red_blue[i + 1];
        r->red_blue_slope[i] = ramp_slope(from >> 16, to >> 16, s->reciprocal[i]) << 16 |
                               ramp_slope(from & UINT16_MAX, to & UINT16_MAX, s->reciprocal[i]);
        r->green_slope[i] = ramp_slope(r->green[i], r->green[i + 1], s->reciprocal[i]);
    }
}

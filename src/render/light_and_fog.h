// Light and fog. Together they cost one multiplication and one addition for each channel of a
// texel. Both are in 16-bit integers, so that every kernel gets the same result.
#pragma once

#include "render/light_rgb.h"

// What fog does at one depth.
typedef struct fog_sample {
    int32_t transmittance; // the fraction of a texel that is left, out of LIGHT_ONE
    uint32_t fog_color;    // the fog's colour times its density, to be added
} fog_sample;

// Light and fog, packed for the kernels. Each light factor has 16 bits: red and blue share a word.
typedef struct shade {
    uint32_t red_blue, green;
    uint32_t fog_color;
} shade;

// Two neighbouring samples of a light_line, as colours.
typedef struct sample_pair {
    uint32_t from, to;
} sample_pair;

// The samples on each side of a sample_position. A lane of a vector cannot index an array, so this
// chooses among all of them.
static inline sample_pair samples_around(const light_sample *line, int32_t place) {
    sample_pair pair = {sample_color(line, 0), sample_color(line, 1)};
    UNROLL(4) for (size_t n = 1; n < LIGHT_STEPS; n++) {
        const sample_pair next = {sample_color(line, n), sample_color(line, n + 1)};
        const bool is_reached = place >= (int32_t)n * WEIGHT_ONE;
        pair.from = is_reached ? next.from : pair.from;
        pair.to = is_reached ? next.to : pair.to;
    }
    return pair;
}

// One channel of the ambient light plus that of the lamps at `place`.
static inline int32_t light_between(int32_t ambient, sample_pair lamps, int32_t place, int c) {
    const int32_t sum = sample_lerp(channel_of(lamps.from, c), channel_of(lamps.to, c), place);
    const int32_t light = ambient + light_of_bilinear(sum, sum, 0);
    return MIN(light, LIGHT_MAX);
}

static inline bool scene_is_shaded(const cub_scene *scene) {
    return scene->fog.distance > 0 || scene->ambient != AMBIENT_FULL || scene->lights.count > 0;
}

// Out of LIGHT_ONE. There must be fog.
static inline int32_t fog_density(const fog *f, double depth) {
    const double fraction = depth * CELL / (double)f->distance;
    return (int32_t)(MIN(fraction, 1) * LIGHT_ONE);
}

// For a loop, which can then multiply by each depth where fog_density divides. 0 if there is no
// fog.
static inline double fog_density_per_cell(const fog *f) {
    return f->distance > 0 ? (double)CELL / (double)f->distance : 0;
}

static inline fog_sample fog_at_density(const fog *f, int32_t density) {
    fog_sample v = {LIGHT_ONE - density, 0};
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t fog_color =
            (channel_of(f->color, c) * density + LIGHT_ONE / 2) >> LIGHT_SHIFT;
        v.fog_color |= (uint32_t)fog_color << 8 * c;
    }
    return v;
}

static inline fog_sample fog_at(const fog *f, double depth) {
    return f->distance > 0 ? fog_at_density(f, fog_density(f, depth)) : (fog_sample){LIGHT_ONE, 0};
}

static inline light_rgb fog_attenuate(light_rgb g, fog_sample v) {
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = g.of[c] * v.transmittance >> LIGHT_SHIFT;
    }
    return g;
}

static inline shade shade_of(light_rgb g, uint32_t fog_color) {
    return (shade){(uint32_t)(g.of[2] << 16 | g.of[0]), (uint32_t)g.of[1], fog_color};
}

static inline shade shade_at(const cub_scene *scene, light_rgb light, double depth) {
    const fog_sample v = fog_at(&scene->fog, depth);
    return shade_of(fog_attenuate(light, v), v.fog_color);
}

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

static inline bool scene_is_shaded(const cub_scene *scene) {
    return scene->fog.distance > 0 || scene->ambient != AMBIENT_FULL || scene->lights.count > 0;
}

// Out of LIGHT_ONE. There must be fog.
static inline int32_t fog_density(const fog *f, double depth) {
    const double fraction = depth * CELL / (double)f->distance;
    return (int32_t)(MIN(fraction, 1) * LIGHT_ONE);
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

// Light and fog. Together they come to one multiplication and one addition for each channel of a
// texel, in whole numbers that fit 16 bits, so that every kernel gets the same result.
#pragma once

#include "base/macros.h"
#include "scene/scene.h"

enum { CHANNELS = 3, GAIN_SHIFT = 14, GAIN_ONE = 1 << GAIN_SHIFT, GAIN_MOST = 2 * GAIN_ONE - 1 };

// What blue, green and red are multiplied by.
typedef struct gain {
    int32_t of[CHANNELS];
} gain;

#define GAIN_NONE ((gain){{GAIN_ONE, GAIN_ONE, GAIN_ONE}})

static inline bool gain_is_none(gain g) {
    return g.of[0] == GAIN_ONE && g.of[1] == GAIN_ONE && g.of[2] == GAIN_ONE;
}

// What fog does at one depth.
typedef struct veil {
    int32_t clarity; // the share of a texel that is left, out of GAIN_ONE
    uint32_t haze;   // the colour that is added
} veil;

// Gains are in the 16-bit halves that their channels have when a pixel is split into two words.
typedef struct shade {
    uint32_t red_blue, green;
    uint32_t haze;
} shade;

static inline bool scene_is_shaded(const cub_scene *scene) {
    return scene->fog.distance > 0 || scene->ambient != FULL_LIGHT || scene->lamps.count > 0;
}

static inline int32_t channel_of(uint32_t color, int channel) {
    return (int32_t)(color >> 8 * channel & 0xFF);
}

veil veil_at(const fog *f, double depth);

gain gain_of_ambient(const cub_scene *scene);
// These two are for the point (x, y) from a cell's corner.
gain gain_with_lamps(gain ambient, const cell_light *lamps, double x, double y);
gain gain_inside(const cub_scene *scene, cell in, double x, double y);
// On a wall at one side of a cell, from 0 at its west or north end to 1 at the other.
gain gain_on_side(const cub_scene *scene, cell in, face side, double along);

static inline gain gain_veiled(gain g, veil v) {
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = g.of[c] * v.clarity >> GAIN_SHIFT;
    }
    return g;
}

static inline shade shade_of(gain g, uint32_t haze) {
    return (shade){(uint32_t)(g.of[2] << 16 | g.of[0]), (uint32_t)g.of[1], haze};
}

shade shade_at(const cub_scene *scene, gain light, double depth);

// How much light falls on a point: the scene's ambient light, and what the lightmap adds to it.
#pragma once

#include "base/macros.h"
#include "render/camera.h"
#include "world/view.h"

enum { WEIGHT_SHIFT = 8, WEIGHT_ONE = 1 << WEIGHT_SHIFT };
enum {
    CHANNELS = 3,
    LIGHT_SHIFT = 14,
    LIGHT_ONE = 1 << LIGHT_SHIFT,
    LIGHT_MAX = 2 * LIGHT_ONE - 1
};

// The factors for blue, green and red, with LIGHT_SHIFT fractional bits.
typedef struct light_rgb {
    int32_t of[CHANNELS];
} light_rgb;

#define LIGHT_FULL ((light_rgb){{LIGHT_ONE, LIGHT_ONE, LIGHT_ONE}})

static inline bool light_is_full(light_rgb g) {
    return g.of[0] == LIGHT_ONE && g.of[1] == LIGHT_ONE && g.of[2] == LIGHT_ONE;
}

static inline int32_t channel_of(uint32_t color, int channel) {
    return (int32_t)(color >> 8 * channel & 0xFF);
}

// Turns an offset in a cell into a fixed-point index of its lightmap samples. The index stays below
// the last sample, so that there is always a next one to interpolate with.
static inline int32_t sample_position(double offset) {
    const int32_t place = (int32_t)(offset * (LIGHT_STEPS * WEIGHT_ONE));
    return CLAMP(place, 0, LIGHT_STEPS * WEIGHT_ONE - 1);
}

static inline int32_t sample_lerp(int32_t from, int32_t to, int32_t place) {
    return from * WEIGHT_ONE + (to - from) * (place & (WEIGHT_ONE - 1));
}

static inline light_rgb light_ambient(const cub_scene *scene) {
    light_rgb g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = channel_of(scene->ambient, c) * LIGHT_ONE / UINT8_MAX;
    }
    return g;
}

// Adds the bilinear interpolation of four samples: two neighbours in `upper`, and two in `lower`.
static inline light_rgb add_bilinear_sample(light_rgb g, const light_sample *upper,
                                            const light_sample *lower, int32_t across,
                                            int32_t down) {
    upper += across >> WEIGHT_SHIFT;
    lower += across >> WEIGHT_SHIFT;
    for (int c = 0; c < CHANNELS; c++) {
        const uint32_t light =
            (uint32_t)sample_lerp(sample_lerp(upper[0].of[c], upper[1].of[c], across),
                                  sample_lerp(lower[0].of[c], lower[1].of[c], across), down);
        g.of[c] += (int32_t)(light / (WEIGHT_ONE * WEIGHT_ONE * LIGHT_SAMPLE_ONE / LIGHT_ONE));
        g.of[c] = MIN(g.of[c], LIGHT_MAX);
    }
    return g;
}

// (x, y) is measured from the cell's north-west corner, here and below.
static inline light_rgb add_square(light_rgb g, const light_square *square, double x, double y) {
    const int32_t down = sample_position(y);
    const int32_t row = down >> WEIGHT_SHIFT;
    return add_bilinear_sample(g, square->samples[row], square->samples[row + 1],
                               sample_position(x), down);
}

// `along` is 0 at the side's west or north end, and 1 at the other.
static inline light_rgb add_side(light_rgb g, const light_square *square, face side, double along) {
    return add_bilinear_sample(g, square->sides[side], square->sides[side], sample_position(along),
                               0);
}

// Below, heights are in cells above height 0. The view says how far doors are open. The camera says
// which side of a door is seen, so behind a portal or a mirror it is the virtual one.

// The lamps' light across one cell, at one height.
typedef struct light_slice {
    const cell_light *lower, *upper; // the lightmap's levels round it; NULL where they are dark
    int32_t blend;                   // the share of `upper`, out of WEIGHT_ONE
    cell cell;
} light_slice;

// These take a cell of the map. A lift's floor is where the view shows it.
light_slice light_slice_of_floor(const view *v, cell in);
light_slice light_slice_of_ceiling(const view *v, cell in);
light_slice light_slice_of_top(const view *v, cell in); // of a wall or a roof

// A flat scene has the same light at every height.
static inline light_slice light_slice_flat(const cub_scene *scene, cell in) {
    return (light_slice){.lower = lightmap_at(&scene->lightmap, in, 0), .cell = in};
}

// If not, ambient light is all that there is.
static inline bool light_slice_is_lit(const light_slice *s) {
    return s->lower || s->upper;
}

// Whether one square of samples is all of its light, as in most cells.
static inline bool light_slice_is_simple(const light_slice *s) {
    return s->blend == 0 && s->lower && !s->lower->has_doors;
}

light_rgb light_slice_add(light_rgb ambient, const light_slice *s, const view *v, const camera *c,
                          double x, double y);

// On a wall, a riser or a lintel at one side of the cell before it, which may be off the map.
// `along` is 0 at its west or north end, and 1 at the other.
light_rgb light_on_face(const view *v, const camera *c, cell before, face side, double along,
                        double z);

// On a door, a window or the wall above either.
light_rgb light_on_panel(const view *v, const camera *c, cell in, double x, double y, double z);

// On a sprite whose middle is at this point of the map, or off it.
light_rgb light_on_sprite(const view *v, point at, double z);

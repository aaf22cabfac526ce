// The twins of the kernels that draw along a row: `fill` and `plane`.
#pragma once

#include "render/kernels/kernel.h"
#include "render/kernels/twin_shade.h"

TARGET static void fill(uint8_t *pixels, int32_t count, uint32_t color) {
    const vec colors = vec_repeat(color);
    ptrdiff_t x = 0;
    for (; x + GROUP_COLUMNS <= count; x += GROUP_COLUMNS) {
        __builtin_prefetch(hint_address(pixels + x * PIXEL_BYTES, ROW_AHEAD), 1);
        UNROLLED for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
            vec_store(pixels + (x + i) * PIXEL_BYTES, colors);
        }
    }
    for (; x < count; x++) {
        memcpy(pixels + x * PIXEL_BYTES, &color, sizeof color);
    }
}

INLINE vec texels_along(vec fractions, uint32_t count) {
    const uint32_t bits = bits_to_drop(count);
    return (fractions >> bits) * count >> (32 - bits);
}

// A run is drawn this many pixels at a time. All their texels are located before any is fetched:
// in one loop, each fetch would wait on a long chain of multiplications.
enum { STAGE_PIXELS = 256 };

// Fills in where the texel is for each pixel from `first` on, up to a whole number of vectors.
INLINE void locate_texels(uint32_t *offsets, int32_t first, int32_t count, const plane_run *run,
                          const image *picture) {
    const vec pixels = vec_lane_numbers() + (uint32_t)first;
    vec east = run->east + pixels * run->east_step;
    vec south = run->south + pixels * run->south_step;
    for (int32_t x = 0; x < count; x += LANES) {
        vec_store(offsets + x, texels_along(east, picture->width) * picture->stride +
                                   texels_along(south, picture->height));
        east += run->east_step * LANES;
        south += run->south_step * LANES;
    }
}

// The light on LANES pixels, with SLOPE_SHIFT bits of fraction.
typedef struct gains {
    vec blue, green, red;
} gains;

INLINE gains gains_moved(gains g, const plane_run *run, vec pixels) {
    return (gains){g.blue + pixels * (uint32_t)run->slope.of[0],
                   g.green + pixels * (uint32_t)run->slope.of[1],
                   g.red + pixels * (uint32_t)run->slope.of[2]};
}

typedef enum lighting { LIGHTING_NONE, LIGHTING_EVEN, LIGHTING_SLOPED } lighting;

INLINE vec plane_pixels(const plane_run *run, const image *picture, const uint32_t *offsets,
                        gains g, lighting kind) {
    const vec texels = picture ? vec_gather(picture->texels, offsets) : vec_repeat(run->color);
    if (kind == LIGHTING_NONE) {
        return texels & TEXEL_COLOR;
    }
    const shade even = shade_of(run->light, run->haze);
    const shades s =
        kind == LIGHTING_EVEN
            ? shades_of(vec_repeat(even.red_blue), vec_repeat(even.green), vec_repeat(run->haze))
            : shades_of((g.red & 0xFFFF0000) | g.blue >> SLOPE_SHIFT, g.green >> SLOPE_SHIFT,
                        vec_repeat(run->haze));
    return shaded(texels, &s);
}

// The last vector is moved back to end with the stage, and draws some pixels a second time.
INLINE void draw_stage(uint8_t *pixels, int32_t first, int32_t count, const plane_run *run,
                       const image *picture, lighting kind) {
    alignas(vec) uint32_t offsets[STAGE_PIXELS];
    if (picture) {
        locate_texels(offsets, first, count, run, picture);
    }
    const gains start = {vec_repeat((uint32_t)run->light.of[0] << SLOPE_SHIFT),
                         vec_repeat((uint32_t)run->light.of[1] << SLOPE_SHIFT),
                         vec_repeat((uint32_t)run->light.of[2] << SLOPE_SHIFT)};
    const vec lanes = vec_lane_numbers() + (uint32_t)first;
    gains g = gains_moved(start, run, lanes);
    for (ptrdiff_t x = 0; x + LANES < count; x += LANES) {
        __builtin_prefetch(hint_address(pixels + x * PIXEL_BYTES, ROW_AHEAD), 1);
        vec_store(pixels + x * PIXEL_BYTES, plane_pixels(run, picture, offsets + x, g, kind));
        g = gains_moved(g, run, vec_repeat(LANES));
    }
    const ptrdiff_t last = MAX(count - LANES, 0);
    g = gains_moved(start, run, lanes + (uint32_t)last);
    vec_store_first(pixels + last * PIXEL_BYTES,
                    plane_pixels(run, picture, offsets + last, g, kind), count);
}

SPECIALISED void draw_plane(uint8_t *pixels, int32_t count, const plane_run *run,
                            const image *picture, lighting kind) {
    for (int32_t x = 0; x < count; x += STAGE_PIXELS) {
        draw_stage(pixels + (ptrdiff_t)x * PIXEL_BYTES, x, MIN(count - x, STAGE_PIXELS), run,
                   picture, kind);
    }
}

// The copies tell the compiler that no store to a pixel can change them.
TARGET static void plane(uint8_t *pixels, int32_t count, const plane_run *given) {
    const plane_run run = *given;
    const bool is_even = (run.slope.of[0] | run.slope.of[1] | run.slope.of[2]) == 0;
    if (!run.picture && is_even) {
        fill(pixels, count, plane_pixels(&run, NULL, NULL, (gains){0}, LIGHTING_EVEN)[0]);
        return;
    }
    if (!run.picture) {
        draw_plane(pixels, count, &run, NULL, LIGHTING_SLOPED);
        return;
    }
    const image picture = *run.picture;
    if (!is_even) {
        draw_plane(pixels, count, &run, &picture, LIGHTING_SLOPED);
    } else if (run.haze == 0 && gain_is_none(run.light)) {
        draw_plane(pixels, count, &run, &picture, LIGHTING_NONE);
    } else {
        draw_plane(pixels, count, &run, &picture, LIGHTING_EVEN);
    }
}

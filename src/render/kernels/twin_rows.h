// The twins of the kernels that draw along a row: `fill`, `plane` and `lamplight`.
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

// The next row is likely to be drawn in much the same columns.
INLINE void prefetch_below(canvas to, int32_t x) {
    __builtin_prefetch(hint_address(canvas_at(to, x, 0), (uintptr_t)to.stride), 1);
}

INLINE shades shades_everywhere(shade s) {
    return shades_of(vec_repeat(s.red_blue), vec_repeat(s.green), vec_repeat(s.haze));
}

// `light` is NULL for none.
INLINE vec plane_pixels(const image *picture, const uint32_t *offsets, const shades *light) {
    const vec texels = vec_gather(picture->texels, offsets);
    return light ? shaded(texels, light) : texels & TEXEL_COLOR;
}

// The last vector is moved back to end with the stage, and draws some pixels a second time.
INLINE void draw_stage(canvas to, int32_t first, int32_t count, const plane_run *run,
                       const image *picture, const shades *light) {
    alignas(vec) uint32_t offsets[STAGE_PIXELS];
    locate_texels(offsets, first, count, run, picture);
    for (int32_t x = 0; x + LANES < count; x += LANES) {
        prefetch_below(to, x);
        vec_store(canvas_at(to, x, 0), plane_pixels(picture, offsets + x, light));
    }
    const int32_t last = MAX(count - LANES, 0);
    prefetch_below(to, count - 1);
    vec_store_first(canvas_at(to, last, 0), plane_pixels(picture, offsets + last, light), count);
}

SPECIALISED void draw_plane(canvas to, int32_t count, const plane_run *run, const shades *light) {
    const image picture = *run->picture;
    for (int32_t x = 0; x < count; x += STAGE_PIXELS) {
        draw_stage(canvas_from(to, x, 0), x, MIN(count - x, STAGE_PIXELS), run, &picture, light);
    }
}

// The copies tell the compiler that no store to a pixel can change them.
TARGET static void plane(canvas to, int32_t count, const plane_run *given) {
    const plane_run run = *given;
    const shades light = shades_everywhere(run.shade);
    if (!run.picture) {
        fill(to.pixels, count, shaded(vec_repeat(run.color), &light)[0]);
    } else if (shade_is_none(run.shade)) {
        draw_plane(to, count, &run, NULL);
    } else {
        draw_plane(to, count, &run, &light);
    }
}

// A ramp's last vector runs on into the next ramp, which then draws over it.
TARGET static void lamplight(canvas to, const lit_run *run) {
    const int32_t count = run->count;
    const vec haze = vec_repeat(run->haze);
    const light_ramp *const last = run->ramps + run->ramp_count;
    int32_t end = 0;
    for (const light_ramp *r = run->ramps; r < last; r++) {
        vec gains[CHANNELS]; // with SLOPE_SHIFT bits of fraction
        vec steps[CHANNELS];
        UNROLLED for (int c = 0; c < CHANNELS; c++) {
            const vec slope = vec_repeat((uint32_t)r->slope.of[c]);
            gains[c] = vec_lane_numbers() * slope + ((uint32_t)r->light.of[c] << SLOPE_SHIFT);
            steps[c] = slope * LANES;
        }
        int32_t x = end;
        for (end += r->count; x < end; x += LANES) {
            const shades light = shades_of((gains[2] & 0xFFFF0000) | gains[0] >> SLOPE_SHIFT,
                                           gains[1] >> SLOPE_SHIFT, haze);
            prefetch_below(to, x);
            vec_store_first(canvas_at(to, x, 0), shaded(vec_load(run->texels + x), &light),
                            count - x);
            UNROLLED for (int c = 0; c < CHANNELS; c++) {
                gains[c] += steps[c];
            }
        }
    }
}

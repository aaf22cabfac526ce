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

// What changes along a plane_run, for LANES pixels.
typedef struct cursor {
    vec east, south;
    vec blue, green, red;
} cursor;

INLINE cursor cursor_moved(cursor c, const plane_run *run, vec pixels) {
    return (cursor){c.east + pixels * run->east_step, c.south + pixels * run->south_step,
                    c.blue + pixels * (uint32_t)run->slope.of[0],
                    c.green + pixels * (uint32_t)run->slope.of[1],
                    c.red + pixels * (uint32_t)run->slope.of[2]};
}

typedef enum lighting { LIGHTING_NONE, LIGHTING_EVEN, LIGHTING_SLOPED } lighting;

INLINE vec plane_pixels(const plane_run *run, const image *picture, cursor c, lighting kind) {
    vec texels = vec_repeat(run->color);
    if (picture) {
        texels =
            vec_gather(picture->texels, texels_along(c.east, picture->width) * picture->stride +
                                            texels_along(c.south, picture->height));
    }
    if (kind == LIGHTING_NONE) {
        return texels & TEXEL_COLOR;
    }
    const shade even = shade_of(run->light, run->haze);
    const shades s =
        kind == LIGHTING_EVEN
            ? shades_of(vec_repeat(even.red_blue), vec_repeat(even.green), vec_repeat(run->haze))
            : shades_of((c.red & 0xFFFF0000) | c.blue >> SLOPE_SHIFT, c.green >> SLOPE_SHIFT,
                        vec_repeat(run->haze));
    return shaded(texels, &s);
}

// The last vector is moved back to end with the run, and draws some pixels a second time.
SPECIALISED void draw_plane(uint8_t *pixels, int32_t count, const plane_run *run,
                            const image *picture, lighting kind) {
    const cursor start = {vec_repeat(run->east), vec_repeat(run->south),
                          vec_repeat((uint32_t)run->light.of[0] << SLOPE_SHIFT),
                          vec_repeat((uint32_t)run->light.of[1] << SLOPE_SHIFT),
                          vec_repeat((uint32_t)run->light.of[2] << SLOPE_SHIFT)};
    cursor c = cursor_moved(start, run, vec_lane_numbers());
    for (ptrdiff_t x = 0; x + LANES < count; x += LANES) {
        __builtin_prefetch(hint_address(pixels + x * PIXEL_BYTES, ROW_AHEAD), 1);
        vec_store(pixels + x * PIXEL_BYTES, plane_pixels(run, picture, c, kind));
        c = cursor_moved(c, run, vec_repeat(LANES));
    }
    const ptrdiff_t last = MAX(count - LANES, 0);
    c = cursor_moved(start, run, vec_lane_numbers() + (uint32_t)last);
    vec_store_first(pixels + last * PIXEL_BYTES, plane_pixels(run, picture, c, kind), count);
}

// The copies tell the compiler that no store to a pixel can change them.
TARGET static void plane(uint8_t *pixels, int32_t count, const plane_run *given) {
    const plane_run run = *given;
    const bool is_even = (run.slope.of[0] | run.slope.of[1] | run.slope.of[2]) == 0;
    if (!run.picture && is_even) {
        fill(pixels, count, plane_pixels(&run, NULL, (cursor){0}, LIGHTING_EVEN)[0]);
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

// The SIMD versions of the kernels that draw along a row: `fill`, `texture_span` and `light_span`.
#pragma once

#include "render/kernels/kernel.h"
#include "render/kernels/simd_shade.h"

TARGET static void fill(uint8_t *pixels, int32_t count, uint32_t color) {
    const vec colors = vec_repeat(color);
    ptrdiff_t x = 0;
    for (; x + GROUP_COLUMNS <= count; x += GROUP_COLUMNS) {
        __builtin_prefetch(hint_address(pixels + x * PIXEL_BYTES, ROW_AHEAD), 1);
        UNROLLED for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
            vec_store(pixels + (x + i) * PIXEL_BYTES, colors);
        }
    }
    for (; x < count; x += LANES) {
        vec_store_first(pixels + x * PIXEL_BYTES, colors, count - (int32_t)x);
    }
}

INLINE vec texel_indices(vec fractions, uint32_t count) {
    const uint32_t bits = fraction_bits_to_drop(count);
    return (fractions >> bits) * count >> (32 - bits);
}

// A span is drawn this many pixels at a time. All their texels are located before any is fetched:
// in a single loop, each fetch would wait on a long chain of multiplications.
enum { CHUNK_PIXELS = 256 };

// Computes the texel's offset for each pixel from `first` on. It rounds `count` up to full vectors.
INLINE void locate_texels(uint32_t *offsets, int32_t first, int32_t count, const floor_span *fs,
                          const image *mip) {
    const vec pixels = vec_lane_indices() + (uint32_t)first;
    vec u = fs->u + pixels * fs->u_step;
    vec v = fs->v + pixels * fs->v_step;
    for (int32_t x = 0; x < count; x += LANES) {
        vec_store(offsets + x,
                  texel_indices(u, mip->width) * mip->stride + texel_indices(v, mip->height));
        u += fs->u_step * LANES;
        v += fs->v_step * LANES;
    }
}

// The next row is likely to be drawn in much the same columns.
INLINE void prefetch_below(canvas to, int32_t x) {
    __builtin_prefetch(hint_address(canvas_at(to, x, 0), (uintptr_t)to.stride), 1);
}

INLINE shade_vec shade_vec_repeat(shade s) {
    return shade_vec_of(vec_repeat(s.red_blue), vec_repeat(s.green), vec_repeat(s.fog_color));
}

// `light` is NULL for none.
INLINE vec span_pixels(const image *mip, const uint32_t *offsets, const shade_vec *light) {
    const vec texels = vec_gather(mip->texels, offsets);
    return light ? shaded(texels, light) : texels & TEXEL_COLOR;
}

// The last vector is moved back to end with the chunk, and draws some pixels a second time.
INLINE void draw_chunk(canvas to, int32_t first, int32_t count, const floor_span *fs,
                       const image *mip, const shade_vec *light) {
    alignas(vec) uint32_t offsets[CHUNK_PIXELS];
    locate_texels(offsets, first, count, fs, mip);
    for (int32_t x = 0; x + LANES < count; x += LANES) {
        prefetch_below(to, x);
        vec_store(canvas_at(to, x, 0), span_pixels(mip, offsets + x, light));
    }
    const int32_t last = MAX(count - LANES, 0);
    prefetch_below(to, count - 1);
    vec_store_first(canvas_at(to, last, 0), span_pixels(mip, offsets + last, light), count);
}

SPECIALISED void draw_span(canvas to, int32_t count, const floor_span *fs, const shade_vec *light) {
    const image mip = *fs->mip;
    for (int32_t x = 0; x < count; x += CHUNK_PIXELS) {
        draw_chunk(canvas_from(to, x, 0), x, MIN(count - x, CHUNK_PIXELS), fs, &mip, light);
    }
}

// The copies tell the compiler that no store to a pixel can change them.
TARGET static void texture_span(canvas to, int32_t count, const floor_span *given) {
    const floor_span fs = *given;
    const shade_vec light = shade_vec_repeat(fs.shade);
    if (!fs.mip) {
        fill(to.pixels, count, shaded(vec_repeat(fs.color), &light)[0]);
    } else if (shade_is_none(fs.shade)) {
        draw_span(to, count, &fs, NULL);
    } else {
        draw_span(to, count, &fs, &light);
    }
}

// A ramp's last vector runs on into the next ramp, which then draws over it.
TARGET static void light_span(canvas to, const lit_span *fs) {
    const int32_t count = fs->count;
    const vec fog_color = vec_repeat(fs->fog_color);
    const light_ramp *const last = fs->ramps + fs->ramp_count;
    int32_t end = 0;
    for (const light_ramp *r = fs->ramps; r < last; r++) {
        vec factors[CHANNELS]; // with SLOPE_SHIFT bits of fraction
        vec steps[CHANNELS];
        UNROLLED for (int c = 0; c < CHANNELS; c++) {
            const vec slope = vec_repeat((uint32_t)r->slope.of[c]);
            factors[c] = vec_lane_indices() * slope + ((uint32_t)r->light.of[c] << SLOPE_SHIFT);
            steps[c] = slope * LANES;
        }
        int32_t x = end;
        for (end += r->count; x < end; x += LANES) {
            const shade_vec light =
                shade_vec_of((factors[2] & 0xFFFF0000) | factors[0] >> SLOPE_SHIFT,
                             factors[1] >> SLOPE_SHIFT, fog_color);
            prefetch_below(to, x);
            vec_store_first(canvas_at(to, x, 0), shaded(vec_load(fs->texels + x), &light),
                            count - x);
            UNROLLED for (int c = 0; c < CHANNELS; c++) {
                factors[c] += steps[c];
            }
        }
    }
}

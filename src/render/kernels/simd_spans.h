// The SIMD versions of the kernels that draw along a row: `fill` and `spans`.
#pragma once

#include "render/kernels/kernel.h"
#include "render/kernels/simd_shade.h"
#include "render/kernels/simd_span_texels.h"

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

// The taps of a span that are fetched as it is drawn.
typedef struct span_taps {
    int count; // 1 or 2, or 0 for texels that are fetched already; always a constant
    const texel *fetched;
    block_source of[2];
    size_t block;
    vec next;
} span_taps;

// Blocks are fetched a vector ahead, so that shading never waits for them.
INLINE vec span_taps_take(span_taps *t, ptrdiff_t x) {
    if (t->count == 0) {
        return vec_load(t->fetched + x);
    }
    const vec texels = t->next;
    t->next = block_texels(&t->of[0], t->block);
    if (t->count == 2) {
        t->next = vec_mean_bytes(t->next, block_texels(&t->of[1], t->block));
    }
    t->block++;
    return texels;
}

// Draws the pixels from `x` up to `end`. The last vector may run on past the end of a ramp, and the
// next ramp then draws over it.
INLINE void draw_ramp(floor_span fs, ptrdiff_t stride, span_taps *taps, ptrdiff_t x, ptrdiff_t end,
                      shade_vec light, light_vec step) {
    const ptrdiff_t whole_end = MIN(end, fs.count - LANES + 1);
    for (; x < whole_end; x += LANES) {
        uint8_t *pixels = fs.pixels + x * PIXEL_BYTES;
        // The next row is likely to be drawn in much the same columns.
        __builtin_prefetch(hint_address(pixels, (uintptr_t)stride), 1, 2);
        vec_store(pixels, shaded(span_taps_take(taps, x), &light));
        add_light(&light, step);
    }
    if (x < end) {
        vec_store_part(fs.pixels + x * PIXEL_BYTES, shaded(span_taps_take(taps, x), &light),
                       fs.count - (int32_t)x);
    }
}

// A span with no lamps is one ramp, with no slope.
INLINE void draw_span(floor_span fs, ptrdiff_t stride, span_taps taps, const light_ramps *r) {
    const unsigned_vec16 lanes = (unsigned_vec16)(vec_lane_indices() * 0x10001);
    const int32_t ramp_pixels = fs.ramp_pixels > 0 ? fs.ramp_pixels : fs.count;
    shade_vec light = shade_vec_repeat(fs.shade);
    light_vec slope = {0};
    for (int32_t x = 0, n = fs.first_ramp; x < fs.count; x += ramp_pixels, n++) {
        if (fs.ramp_pixels > 0) {
            slope = (light_vec){(unsigned_vec16)vec_repeat(r->red_blue_slope[n]),
                                (unsigned_vec16)vec_repeat(r->green_slope[n])};
            light.red_blue = vec_repeat(r->red_blue[n]);
            light.green = vec_repeat(r->green[n]);
            add_light(&light, (light_vec){slope.red_blue * lanes, slope.green * lanes});
        }
        draw_ramp(fs, stride, &taps, x, MIN(x + ramp_pixels, fs.count), light,
                  (light_vec){slope.red_blue * LANES, slope.green * LANES});
    }
}

// Most spans are fetched and shaded in one loop, where the arithmetic hides the wait for texels.
SPECIALISED void draw_by_blocks(const floor_span *fs, ptrdiff_t stride, const light_ramps *r,
                                fetch_method method, int tap_count) {
    span_blocks blocks[2];
    span_taps taps = {.count = tap_count};
    UNROLLED for (int tap = 0; tap < tap_count; tap++) {
        taps.of[tap] = locate_blocks(&blocks[tap], fs->count + LANES, fs->mip,
                                     texture_line_of_tap(fs, tap), method);
    }
    span_taps_take(&taps, 0);
    draw_span(*fs, stride, taps, r);
}

NOT_INLINED void draw_in_two_loops(const floor_span *fs, ptrdiff_t stride, const light_ramps *r) {
    span_texels taps[MAX_TAPS];
    fetch_span(taps, fs);
    draw_span(*fs, stride, (span_taps){.fetched = taps->of}, r);
}

TARGET static void spans(const floor_span *all, int32_t count, const light_ramps *ramps,
                         ptrdiff_t stride) {
    for (const floor_span *fs = all; fs < all + count; fs++) {
        const bool is_simple = fs->mip && fs->taps <= 2 && fs->ramp_pixels % LANES == 0;
        const fetch_method method =
            is_simple ? fetch_method_for(fs->mip, fs->line) : FETCH_GATHERED;
        if (method == FETCH_NARROW && fs->taps == 1) {
            draw_by_blocks(fs, stride, ramps, FETCH_NARROW, 1);
        } else if (method == FETCH_WIDE && fs->taps == 1) {
            draw_by_blocks(fs, stride, ramps, FETCH_WIDE, 1);
        } else if (method == FETCH_NARROW &&
                   fetch_method_for(fs->mip, texture_line_of_tap(fs, 1)) == FETCH_NARROW) {
            draw_by_blocks(fs, stride, ramps, FETCH_NARROW, 2);
        } else if (method != FETCH_GATHERED &&
                   fetch_method_for(fs->mip, texture_line_of_tap(fs, 1)) != FETCH_GATHERED) {
            draw_by_blocks(fs, stride, ramps, FETCH_WIDE, 2);
        } else if (!fs->mip && fs->ramp_pixels == 0) {
            const shade_vec light = shade_vec_repeat(fs->shade);
            fill(fs->pixels, fs->count, shaded(vec_repeat(fs->color), &light)[0]);
        } else {
            draw_in_two_loops(fs, stride, ramps);
        }
    }
}

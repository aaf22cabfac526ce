// The SIMD versions of the kernels that draw along a row: `fill` and `spans`, and of
// `place_samples`.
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

TARGET static void place_samples(light_samples *s, const scanlines *lines, ptrdiff_t i) {
    const vec x_step = vec_repeat(lines->x.ramp_step[i]);
    const vec y_step = vec_repeat(lines->y.ramp_step[i]);
    vec x = lines->x.first[i] + vec_lane_indices() * x_step;
    vec y = lines->y.first[i] + vec_lane_indices() * y_step;
    const ptrdiff_t last = (ptrdiff_t)s->count + lines->ramp_count[i];
    for (ptrdiff_t n = s->count; n <= last; n += LANES, x += LANES * x_step, y += LANES * y_step) {
        vec_store(s->x + n, x);
        vec_store(s->y + n, y);
        vec_store(s->transmittance + n, vec_repeat((uint32_t)lines->transmittance[i]));
        vec_store(s->reciprocal + n, vec_repeat((uint32_t)lines->reciprocal[i]));
    }
}

// Where a vector of a span gets its texels: from a buffer, a gather, or a block for each tap.
typedef enum tap_source { FROM_BUFFER, FROM_GATHER, FROM_BLOCK, FROM_TWO_BLOCKS } tap_source;

typedef struct span_taps {
    vec next;
    block_source of[2];
    size_t block;           // to fetch after `next`
    const uint32_t *buffer; // the texels, or for a gather their indices in `texture`
    const texel *texture;
    tap_source source; // always a constant, so the compiler writes a loop for each
} span_taps;

// Blocks are fetched a vector ahead, so that shading never waits for them.
INLINE vec span_taps_take(span_taps *t, ptrdiff_t x) {
    if (t->source == FROM_BUFFER) {
        return vec_load(t->buffer + x);
    }
    if (t->source == FROM_GATHER) {
        return vec_gather(t->texture, t->buffer + x);
    }
    const vec texels = t->next;
    t->next = block_texels(&t->of[0], t->block);
    if (t->source == FROM_TWO_BLOCKS) {
        t->next = vec_mean_bytes(t->next, block_texels(&t->of[1], t->block));
    }
    t->block = opaque(t->block + 1);
    return texels;
}

// The light on a span, from one vector to the next.
typedef struct span_light {
    shade_vec now;
    light_vec step;
    ptrdiff_t ramp, ramp_start; // of the next ramp
} span_light;

// Shades the next vector, which starts at pixel `x`.
INLINE vec span_light_apply(span_light *l, vec texels, ptrdiff_t x, int32_t ramp_pixels,
                            const light_ramps *r) {
    if (x == l->ramp_start) {
        const unsigned_vec16 lanes = (unsigned_vec16)(vec_lane_indices() * 0x10001);
        const light_vec slope = {(unsigned_vec16)vec_repeat(r->red_blue_slope[l->ramp]),
                                 (unsigned_vec16)vec_repeat(r->green_slope[l->ramp])};
        l->now.red_blue = vec_repeat(r->red_blue[l->ramp]);
        l->now.green = vec_repeat(r->green[l->ramp]);
        add_light(&l->now, (light_vec){slope.red_blue * lanes, slope.green * lanes});
        l->step = (light_vec){slope.red_blue * LANES, slope.green * LANES};
        l->ramp++;
        l->ramp_start += ramp_pixels;
    }
    const vec pixels = shaded(texels, &l->now);
    add_light(&l->now, l->step);
    return pixels;
}

// A vector runs on past the end of a ramp that is shorter, and the next then draws over it.
INLINE void draw_span(floor_span fs, ptrdiff_t stride, span_taps taps, const light_ramps *r) {
    const bool has_ramps = fs.ramp_pixels > 0;
    const ptrdiff_t advance =
        taps.source == FROM_BUFFER && has_ramps ? MIN(fs.ramp_pixels, LANES) : LANES;
    span_light light = {shade_vec_repeat(fs.shade), .ramp = fs.first_ramp,
                        .ramp_start = has_ramps ? 0 : -1};
    ptrdiff_t x = 0;
    for (const ptrdiff_t last = fs.count - LANES; x <= last; x += advance) {
        x = (ptrdiff_t)opaque((uintptr_t)x);
        uint8_t *pixels = fs.pixels + x * PIXEL_BYTES;
        // The next row is likely to be drawn in much the same columns.
        __builtin_prefetch(hint_address(pixels, (uintptr_t)stride), 1, 2);
        vec_store(pixels, span_light_apply(&light, span_taps_take(&taps, x), x, fs.ramp_pixels, r));
    }
    for (; x < fs.count; x += advance) {
        const vec texels = taps.source >= FROM_BLOCK ? taps.next : span_taps_take(&taps, x);
        const vec pixels = span_light_apply(&light, texels, x, fs.ramp_pixels, r);
        vec_store_part(fs.pixels + x * PIXEL_BYTES, pixels, fs.count - (int32_t)x);
    }
}

// Most spans are fetched and shaded in one loop, where the arithmetic hides the wait for texels.
SPECIALISED void draw_by_blocks(const floor_span *fs, ptrdiff_t stride, const light_ramps *r,
                                fetch_method method, int tap_count) {
    span_blocks blocks[2];
    span_taps taps = {.source = tap_count == 1 ? FROM_BLOCK : FROM_TWO_BLOCKS};
    UNROLLED for (int tap = 0; tap < tap_count; tap++) {
        taps.of[tap] = locate_blocks(&blocks[tap], fs->count + 1, fs->mip,
                                     texture_line_of_tap(fs, tap), method);
    }
    span_taps_take(&taps, 0);
    draw_span(*fs, stride, taps, r);
}

INLINE void draw_by_gathers(const floor_span *fs, ptrdiff_t stride, const light_ramps *r) {
    span_texels indices;
    locate_texels(&indices, fs->count, fs->mip, fs->line);
    draw_span(*fs, stride,
              (span_taps){.buffer = indices.of, .texture = fs->mip->texels, .source = FROM_GATHER},
              r);
}

INLINE void draw_one_tap(const floor_span *fs, ptrdiff_t stride, const light_ramps *r) {
    const fetch_method method = fetch_method_for(fs->mip, fs->line, fs->count);
    if (method == FETCH_GATHERED) {
        draw_by_gathers(fs, stride, r);
    } else if (method == FETCH_NARROW) {
        draw_by_blocks(fs, stride, r, FETCH_NARROW, 1);
    } else {
        draw_by_blocks(fs, stride, r, FETCH_WIDE, 1);
    }
}

NOT_INLINED void draw_in_two_loops(const floor_span *fs, ptrdiff_t stride, const light_ramps *r) {
    span_texels taps[MAX_TAPS];
    fetch_span(taps, fs);
    draw_span(*fs, stride, (span_taps){.buffer = taps->of, .source = FROM_BUFFER}, r);
}

// The method that serves both taps of a span.
INLINE fetch_method fetch_method_for_two(const floor_span *fs) {
    const fetch_method first = fetch_method_for(fs->mip, fs->line, fs->count);
    const fetch_method second = fetch_method_for(fs->mip, texture_line_of_tap(fs, 1), fs->count);
    return MAX(first, second);
}

TARGET static void spans(const floor_span *all, int32_t count, const light_ramps *ramps,
                         ptrdiff_t stride) {
    for (const floor_span *fs = all; fs < all + count; fs++) {
        const bool is_in_vectors = fs->mip && fs->ramp_pixels % LANES == 0;
        const fetch_method for_two =
            is_in_vectors && fs->taps == 2 ? fetch_method_for_two(fs) : FETCH_GATHERED;
        if (is_in_vectors && fs->taps == 1) {
            draw_one_tap(fs, stride, ramps);
        } else if (for_two == FETCH_NARROW) {
            draw_by_blocks(fs, stride, ramps, FETCH_NARROW, 2);
        } else if (for_two == FETCH_WIDE) {
            draw_by_blocks(fs, stride, ramps, FETCH_WIDE, 2);
        } else if (!fs->mip && fs->ramp_pixels == 0) {
            const shade_vec light = shade_vec_repeat(fs->shade);
            fill(fs->pixels, fs->count, shaded(vec_repeat(fs->color), &light)[0]);
        } else {
            draw_in_two_loops(fs, stride, ramps);
        }
    }
}

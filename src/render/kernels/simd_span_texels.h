// The SIMD version of span_texel, for all the pixels of a span.
//
// A span crosses its texture at an angle, so in general each pixel needs a load of its own: a
// gather. But most floors are magnified along the row, and then the pixels of one vector lie within
// one small block of texels. One load for each of its columns fetches the block, and a permutation
// gives each pixel its texel.
#pragma once

#include <assert.h>
#include <stdalign.h>

#include "render/kernels/kernel.h"
#include "render/kernels/vec.h"

enum { BLOCK_ROWS = LANES / 2, MAX_BLOCKS = MAX_SPAN_PIXELS / LANES + LANES };

static_assert((int)BLOCK_ROWS <= IMAGE_REPEATS, "a block may start in a column's last row");

// The texels of a span's pixels. A ramp's last vector may start at the last pixel.
typedef struct span_texels {
    alignas(vec) texel of[MAX_SPAN_PIXELS + LANES];
} span_texels;

INLINE vec texel_indices(vec fractions, uint32_t count) {
    const uint32_t bits = fraction_bits_to_drop(count);
    return (fractions >> bits) * count >> (32 - bits);
}

// Whether the top bits of a coordinate are a texel's index, along a side of the texture.
INLINE bool is_indexed_by_bits(uint32_t side) {
    return side > 1 && (side & (side - 1)) == 0;
}

// All texels are located before any is fetched, or each fetch would wait for the arithmetic.
INLINE void locate_texels(span_texels *out, int32_t count, const image *mip, texture_line line) {
    const image from = *mip;
    vec u = line.u + vec_lane_indices() * line.u_step;
    vec v = line.v + vec_lane_indices() * line.v_step;
    const vec u_step = vec_repeat(line.u_step * LANES);
    const vec v_step = vec_repeat(line.v_step * LANES);
    if (is_indexed_by_bits(from.width) && is_indexed_by_bits(from.height)) {
        const int u_shift = __builtin_clz(from.width) + 1;
        const int v_shift = __builtin_clz(from.height) + 1;
        for (ptrdiff_t x = 0; x < count; x += LANES, u += u_step, v += v_step) {
            vec_store(out->of + x, (u >> u_shift) * from.stride + (v >> v_shift));
        }
        return;
    }
    for (ptrdiff_t x = 0; x < count; x += LANES, u += u_step, v += v_step) {
        vec_store(out->of + x,
                  texel_indices(u, from.width) * from.stride + texel_indices(v, from.height));
    }
}

INLINE void fetch_by_gathers(span_texels *out, int32_t count, const image *mip, texture_line line) {
    const texel *texels = mip->texels;
    locate_texels(out, count, mip, line);
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        vec_store(out->of + x, vec_gather(texels, out->of + x));
    }
}

INLINE uint32_t magnitude(uint32_t step) {
    return step >> 31 ? 0 - step : step;
}

// Whether the pixels of a vector lie within `texels` neighbours, along a side of the texture.
INLINE bool fits_block(uint32_t step, uint32_t side, uint32_t texels) {
    return (uint64_t)magnitude(step) * side * (LANES - 1) <= (uint64_t)(texels - 1) << 32;
}

// One axis of a span's blocks. A side is a power of two, so the top bits of a coordinate are a
// texel's index. Within a block, the top bits of a place are the column or the row.
typedef struct block_axis {
    vec least; // the least coordinate in each of the next LANES blocks
    uint32_t step;
    uint32_t side_bits, block_bits;
    vec pixels; // how far each pixel's place is from the least
} block_axis;

INLINE block_axis block_axis_of(uint32_t start, uint32_t step, uint32_t side, uint32_t texels) {
    const uint32_t back = step >> 31 ? step * (LANES - 1) : 0;
    const vec steps = vec_lane_indices() * step;
    block_axis a = {start + back + steps * LANES,
                    step * LANES * LANES,
                    (uint32_t)__builtin_ctz(side),
                    (uint32_t)__builtin_ctz(texels),
                    {0}};
    a.pixels = (steps - back) << (a.side_bits - a.block_bits);
    return a;
}

// Returns the first texels of the next LANES blocks, and stores their least places.
INLINE vec block_axis_take(block_axis *a, uint32_t *places) {
    const vec least = a->least;
    a->least += a->step;
    vec_store(places, least << a->side_bits >> a->block_bits);
    return least >> (32 - a->side_bits);
}

// Where a span's texels come from. The value of a block's method is its number of columns.
typedef enum fetch_method {
    FETCH_NARROW = LANES / 4,
    FETCH_WIDE = LANES / 2,
    FETCH_GATHERED
} fetch_method;

enum { SHORT_SPAN = 96 }; // in pixels

// With four lanes a block would save no load, and a short span would not repay its set-up.
INLINE fetch_method fetch_method_for(const image *mip, texture_line line, int32_t count) {
    if ((int)LANES == FETCH_TEXELS || count < SHORT_SPAN || !image_repeats(mip->width) ||
        !image_repeats(mip->height) || !fits_block(line.v_step, mip->height, BLOCK_ROWS)) {
        return FETCH_GATHERED;
    }
    if (fits_block(line.u_step, mip->width, FETCH_NARROW)) {
        return FETCH_NARROW;
    }
    return fits_block(line.u_step, mip->width, FETCH_WIDE) ? FETCH_WIDE : FETCH_GATHERED;
}

// One block for each vector of a span.
typedef struct span_blocks {
    // Of each column's first texel. A column past the texture's last is its first again.
    alignas(vec) uint32_t offsets[FETCH_WIDE][MAX_BLOCKS];
    uint32_t across[MAX_BLOCKS], down[MAX_BLOCKS];
} span_blocks;

// As a copy, it is safe from stores to pixels and can stay in registers.
typedef struct block_source {
    fetch_method method; // always a constant, so the compiler writes a loop for each
    const texel *texels;
    const span_blocks *blocks;
    vec across, down; // how far each pixel's place is from its block's least
} block_source;

// All blocks are located before any is fetched, or each fetch would wait for the arithmetic.
INLINE block_source locate_blocks(span_blocks *b, int32_t count, const image *mip,
                                  texture_line line, fetch_method columns) {
    const image from = *mip;
    block_axis u = block_axis_of(line.u, line.u_step, from.width, columns);
    block_axis v = block_axis_of(line.v, line.v_step, from.height, BLOCK_ROWS);
    for (int32_t n = 0; n * LANES < count; n += LANES) {
        const vec first_columns = block_axis_take(&u, b->across + n);
        const vec first_rows = block_axis_take(&v, b->down + n);
        UNROLLED for (uint32_t i = 0; i < columns; i++) {
            vec_store(b->offsets[i] + n,
                      ((first_columns + i) & (from.width - 1)) * from.stride + first_rows);
        }
    }
    return (block_source){columns, from.texels, b, u.pixels, v.pixels};
}

// The texels of the span's nth vector.
INLINE vec block_texels(const block_source *s, size_t n) {
    const texel *columns[FETCH_WIDE];
    UNROLLED for (uint32_t i = 0; i < s->method; i++) {
        columns[i] = s->texels + s->blocks->offsets[i][n];
    }
    return vec_load_from_block(columns, s->method, s->across + s->blocks->across[n],
                               s->down + s->blocks->down[n]);
}

SPECIALISED void fetch_by_blocks(span_texels *out, int32_t count, const image *mip,
                                 texture_line line, fetch_method method) {
    span_blocks blocks;
    const block_source s = locate_blocks(&blocks, count, mip, line, method);
    for (size_t x = 0; x < (size_t)count; x += LANES) {
        vec_store(out->of + x, block_texels(&s, x / LANES));
    }
}

NOT_INLINED void fetch_line(span_texels *out, int32_t count, const image *mip, texture_line line) {
    const fetch_method method = fetch_method_for(mip, line, count);
    if (method == FETCH_NARROW) {
        fetch_by_blocks(out, count, mip, line, FETCH_NARROW);
    } else if (method == FETCH_WIDE) {
        fetch_by_blocks(out, count, mip, line, FETCH_WIDE);
    } else {
        fetch_by_gathers(out, count, mip, line);
    }
}

// Leaves the span's texels in `taps[0]`.
TARGET static void fetch_span(span_texels taps[MAX_TAPS], const floor_span *fs) {
    const int32_t count = fs->count;
    if (!fs->mip) {
        for (int32_t x = 0; x < count; x += LANES) {
            vec_store(taps->of + x, vec_repeat(fs->color));
        }
        return;
    }
    for (int32_t tap = 0; tap < fs->taps; tap++) {
        fetch_line(&taps[tap], count, fs->mip, texture_line_of_tap(fs, tap));
    }
    for (int32_t x = 0; fs->taps > 1 && x < count; x += LANES) {
        vec mean = vec_mean_bytes(vec_load(taps[0].of + x), vec_load(taps[1].of + x));
        if (fs->taps == MAX_TAPS) {
            mean = vec_mean_bytes(
                mean, vec_mean_bytes(vec_load(taps[2].of + x), vec_load(taps[3].of + x)));
        }
        vec_store(taps->of + x, mean);
    }
}

// The definition of every kernel: one pixel at a time, in plain C.
#include <string.h>

#include "render/kernels/kernel.h"

enum { LANES = 1 };
#define TARGET // any processor
#include "render/kernels/edge_loops.h"

// The pixel may be at any alignment. These still compile to one store and one load.
static void put(uint8_t *pixel, uint32_t color) {
    memcpy(pixel, &color, sizeof color);
}

static uint32_t get(const uint8_t *pixel) {
    uint32_t color;
    memcpy(&color, pixel, sizeof color);
    return color;
}

// The product with a fraction of 15 bits, rounded. Every instruction set has it.
static int32_t scale(int32_t value, int32_t fraction) {
    return (value * fraction + (1 << 14)) >> 15;
}

// Shades a texel, and adds `under_weight` of the pixel under it. That pixel has its own fog
// already, so the same fraction of the texel's fog is taken away.
static uint32_t mix(texel t, shade s, uint32_t under, int32_t under_weight) {
    const uint32_t factors[CHANNELS] = {s.red_blue & 0xFFFF, s.green, s.red_blue >> 16};
    uint32_t color = 0;
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t fog_color = channel_of(s.fog_color, c);
        const int32_t sum = scale(2 * channel_of(t, c), (int32_t)factors[c]) + fog_color +
                            scale(channel_of(under, c) - fog_color, under_weight);
        color |= (uint32_t)MIN(sum, UINT8_MAX) << 8 * c;
    }
    return color;
}

static uint32_t shaded(texel t, shade s) {
    return mix(t, s, 0, 0);
}

static uint32_t blended(texel t, shade s, uint32_t under) {
    if (t == TEXEL_TRANSPARENT) {
        return under;
    }
    const int32_t transparency = (int32_t)(t >> 24);
    return mix(t, s, under, transparency << 7 | transparency >> 1);
}

static uint32_t texel_index(uint32_t fraction, uint32_t count) {
    const uint32_t bits = fraction_bits_to_drop(count);
    return (fraction >> bits) * count >> (32 - bits);
}

static void fill(uint8_t *pixels, int32_t count, uint32_t color) {
    for (ptrdiff_t x = 0; x < count; x++) {
        put(pixels + x * PIXEL_BYTES, color);
    }
}

static void texture_span(canvas to, int32_t count, const floor_span *fs) {
    const image *mip = fs->mip;
    for (int32_t x = 0; x < count; x++) {
        texel t = fs->color;
        if (mip) {
            const uint32_t u = fs->u + fs->u_step * (uint32_t)x;
            const uint32_t v = fs->v + fs->v_step * (uint32_t)x;
            const texel *column = image_column(mip, texel_index(u, mip->width));
            t = column[texel_index(v, mip->height)];
        }
        put(canvas_at(to, x, 0), shaded(t, fs->shade));
    }
}

static void light_span(canvas to, const lit_span *fs) {
    int32_t x = 0;
    for (const light_ramp *r = fs->ramps; r < fs->ramps + fs->ramp_count; r++) {
        for (int32_t along = 0; along < r->count; along++, x++) {
            light_rgb light = r->light;
            for (int c = 0; c < CHANNELS; c++) {
                light.of[c] += r->slope.of[c] * along >> SLOPE_SHIFT;
            }
            put(canvas_at(to, x, 0), shaded(fs->texels[x], shade_of(light, fs->fog_color)));
        }
    }
}

static void sky(canvas to, const sky_band *b, int32_t left, const stencil *shown) {
    const image *mip = b->mip;
    const int32_t last_row = (int32_t)mip->height - 1;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        const texel *column =
            image_column(mip, texel_index(b->heading + b->angles[left + i], mip->width));
        for (int32_t row = 0; row < BAND_ROWS; row++) {
            const int32_t y = last_row - (int32_t)(b->heights[row] * b->cosines[left + i]);
            if (stencil_has(shown, i, row)) {
                put(canvas_at(to, i, row), column[MAX(y, 0)] & TEXEL_COLOR);
            }
        }
    }
}

static void draw_patch(canvas to, const band *b, const strip_group *g) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const int32_t y = b->top + row;
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            const uint32_t color =
                strip_covers(g, i, y) ? strip_texel(g, i, y) & TEXEL_COLOR : b->background[row];
            put(canvas_at(to, i, row), color);
        }
    }
}

static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        draw_patch(canvas_from(to, n * GROUP_COLUMNS, 0), b, &groups[n]);
    }
}

static shade shade_in(const strip_group *g, int i) {
    return (shade){g->red_blue[i], g->green[i], g->fog_color[i]};
}

static void shaded_walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const int32_t y = b->top + row;
        for (int32_t x = 0; x < count * GROUP_COLUMNS; x++) {
            const strip_group *g = &groups[x / GROUP_COLUMNS];
            const int i = x % GROUP_COLUMNS;
            if (strip_covers(g, i, y)) {
                put(canvas_at(to, x, row), shaded(strip_texel(g, i, y), shade_in(g, i)));
            }
        }
    }
}

static shade graded_shade(const strip_group *g, const strip_slopes *slopes, int i, int32_t top,
                          int32_t row) {
    const uint32_t factors[CHANNELS] = {g->red_blue[i] & 0xFFFF, g->green[i], g->red_blue[i] >> 16};
    light_rgb light;
    for (int c = 0; c < CHANNELS; c++) {
        const uint32_t slope = (uint32_t)slopes->of[c][i];
        const uint32_t at_top = factors[c] + (slope * (uint32_t)(top - g->top[i]) >> SLOPE_SHIFT);
        light.of[c] = (uint16_t)(at_top + (slope >> SLOPE_SHIFT) * (uint32_t)row);
    }
    return shade_of(light, g->fog_color[i]);
}

static void graded_walls(canvas to, int32_t top, const strip_group *g, const strip_slopes *slopes) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (strip_covers(g, i, top + row)) {
                put(canvas_at(to, i, row),
                    shaded(strip_texel(g, i, top + row), graded_shade(g, slopes, i, top, row)));
            }
        }
    }
}

static void blend(canvas to, int32_t top, const strip_group *g, const stencil *shown) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            uint8_t *pixel = canvas_at(to, i, row);
            if (stencil_has(shown, i, row) && strip_covers(g, i, top + row)) {
                put(pixel, blended(strip_texel(g, i, top + row), shade_in(g, i), get(pixel)));
            }
        }
    }
}

const kernel kernel_scalar = {"scalar",     CPU_ANY, fill,       texture_span,
                              light_span,   sky,     walls,      shaded_walls,
                              graded_walls, blend,   cut_region, map_face};

// The definition of every kernel: one pixel at a time, in plain C.
#include <string.h>

#include "render/kernels/kernel.h"

enum { LANES = 1 };
#define TARGET // any processor
#include "render/kernels/edge_loops.h"
#include "render/kernels/face_loops.h"
#include "render/kernels/ramp_loops.h"
#include "render/kernels/scanline_loops.h"
#include "render/kernels/wall_loops.h"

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

static texel tap_texel(const floor_span *fs, int32_t tap, int32_t x) {
    const texture_line line = texture_line_of_tap(fs, tap);
    const uint32_t u = line.u + line.u_step * (uint32_t)x;
    const uint32_t v = line.v + line.v_step * (uint32_t)x;
    return image_column(fs->mip, texel_index(u, fs->mip->width))[texel_index(v, fs->mip->height)];
}

// Byte by byte, rounded up.
static texel mean_of(texel a, texel b) {
    return (a | b) - (((a ^ b) & 0xFEFEFEFE) >> 1);
}

static texel span_texel(const floor_span *fs, int32_t x) {
    if (!fs->mip) {
        return fs->color;
    }
    texel mean = tap_texel(fs, 0, x);
    if (fs->taps > 1) {
        mean = mean_of(mean, tap_texel(fs, 1, x));
    }
    if (fs->taps == MAX_TAPS) {
        mean = mean_of(mean, mean_of(tap_texel(fs, 2, x), tap_texel(fs, 3, x)));
    }
    return mean;
}

static void place_samples(light_samples *s, const scanlines *lines, ptrdiff_t i) {
    for (int32_t n = 0; n <= lines->ramp_count[i]; n++) {
        s->x[s->count + n] = lines->x.first[i] + (uint32_t)n * lines->x.ramp_step[i];
        s->y[s->count + n] = lines->y.first[i] + (uint32_t)n * lines->y.ramp_step[i];
        s->transmittance[s->count + n] = lines->transmittance[i];
        s->reciprocal[s->count + n] = lines->reciprocal[i];
    }
}

// Only the low 16 bits of `first` and `slope` count.
static int32_t ramp_factor(uint32_t first, uint32_t slope, int32_t pixels) {
    const int16_t factor = (int16_t)(first + slope * (uint32_t)pixels);
    return MAX(factor, 0);
}

static shade span_shade(const floor_span *fs, const light_ramps *r, int32_t x) {
    if (fs->ramp_pixels == 0) {
        return fs->shade;
    }
    const int32_t n = fs->first_ramp + x / fs->ramp_pixels;
    const int32_t pixels = x % fs->ramp_pixels;
    const light_rgb light = {{
        ramp_factor(r->red_blue[n], r->red_blue_slope[n], pixels),
        ramp_factor(r->green[n], r->green_slope[n], pixels),
        ramp_factor(r->red_blue[n] >> 16, r->red_blue_slope[n] >> 16, pixels),
    }};
    return shade_of(light, fs->shade.fog_color);
}

static void spans(const floor_span *all, int32_t count, const light_ramps *ramps,
                  ptrdiff_t stride) {
    (void)stride; // the others prefetch the row below
    for (const floor_span *fs = all; fs < all + count; fs++) {
        for (int32_t x = 0; x < fs->count; x++) {
            put(fs->pixels + (ptrdiff_t)x * PIXEL_BYTES,
                shaded(span_texel(fs, x), span_shade(fs, ramps, x)));
        }
    }
}

static void sky(canvas to, const sky_band *b, int32_t left, const stencil *shown) {
    const image *mip = b->mip;
    const int32_t last_row = (int32_t)mip->height - 1;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        const texel *column =
            image_column(mip, texel_index(b->heading + b->angles[left + i], mip->width));
        for (int32_t row = 0; row < b->rows; row++) {
            const int32_t y = last_row - (int32_t)(b->heights[row] * b->cosines[left + i]);
            if (stencil_has(shown, i, row)) {
                put(canvas_at(to, i, row), column[MAX(y, 0)] & TEXEL_COLOR);
            }
        }
    }
}

static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t y = b->rows.top; y < b->rows.bottom; y++) {
        for (int32_t x = 0; x < count * GROUP_COLUMNS; x++) {
            const strip_group *g = &groups[x / GROUP_COLUMNS];
            const int i = x % GROUP_COLUMNS;
            uint32_t color = band_background(b, y);
            if (strip_covers(g, i, y)) {
                color = strip_texel(g, i, y) & TEXEL_COLOR;
                color = b->is_rgba ? PIXEL_RGBA(color) : color;
            }
            put(canvas_at(to, x, y - b->rows.top), color);
        }
    }
}

static shade shade_in(const strip_group *g, int i) {
    return (shade){g->red_blue[i], g->green[i], g->fog_color[i]};
}

static void shaded_walls(canvas to, row_range rows, const strip_group *groups, int32_t count) {
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        for (int32_t x = 0; x < count * GROUP_COLUMNS; x++) {
            const strip_group *g = &groups[x / GROUP_COLUMNS];
            const int i = x % GROUP_COLUMNS;
            if (strip_covers(g, i, y)) {
                put(canvas_at(to, x, y - rows.top), shaded(strip_texel(g, i, y), shade_in(g, i)));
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

static void graded_walls(canvas to, row_range rows, const strip_group *g,
                         const strip_slopes *slopes) {
    const int32_t top = strips_within(g, rows).top;
    for (int32_t y = top; y < rows.bottom; y++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (strip_covers(g, i, y)) {
                put(canvas_at(to, i, y - rows.top),
                    shaded(strip_texel(g, i, y), graded_shade(g, slopes, i, top, y - top)));
            }
        }
    }
}

static void blend(canvas to, row_range rows, const strip_group *g, const stencil *shown) {
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            uint8_t *pixel = canvas_at(to, i, y - rows.top);
            if (stencil_has(shown, i, y - rows.top) && strip_covers(g, i, y)) {
                put(pixel, blended(strip_texel(g, i, y), shade_in(g, i), get(pixel)));
            }
        }
    }
}

static texel color_of_dot(const dot_image *d, int32_t x, int32_t y) {
    texel color = TEXEL_TRANSPARENT;
    for (int32_t n = 0; n < d->color_count; n++) {
        if (!d->rows || d->rows[y / d->scale * d->color_count + n] >> x / d->scale & 1) {
            color = d->colors[n];
        }
    }
    return color;
}

static void paint_dots(canvas to, const dot_pattern *p) {
    for (int32_t y = 0; y < p->height; y++) {
        for (int32_t x = 0; x < p->width; x++) {
            const texel color = color_of_dot(p->dots, p->left + x, p->top + y);
            put(canvas_at(to, x, y), paint_over(get(canvas_at(to, x, y)), color));
        }
    }
}

static void paint_row(uint8_t *pixels, int32_t count, const texel *texels) {
    for (ptrdiff_t x = 0; x < count; x++) {
        put(pixels + x * PIXEL_BYTES, paint_over(get(pixels + x * PIXEL_BYTES), texels[x]));
    }
}

const kernel kernel_scalar = KERNEL("scalar", CPU_ANY);

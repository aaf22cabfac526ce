// Every kernel against the scalar one, on random input, with guard bytes round what they write.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "render/kernels/kernel.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/default_allocator.h"

enum { GROUPS = 2, ROW_BYTES = GROUPS * GROUP_COLUMNS * PIXEL_BYTES, SLACK = 64 };

typedef struct guarded {
    uint8_t bytes[(BAND_ROWS + 2) * (ROW_BYTES + SLACK)];
} guarded;

static canvas guarded_canvas(guarded *g, uint32_t gap) {
    for (size_t i = 0; i < sizeof g->bytes; i++) {
        g->bytes[i] = (uint8_t)(i * 37 + gap);
    }
    return (canvas){g->bytes + ROW_BYTES + gap, ROW_BYTES + gap};
}

static void simd_kernels_fill_as_the_scalar_does(void **state) {
    (void)state;
    guarded want;
    guarded got;
    for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
        for (uint32_t count = 0; count <= 67; count++) {
            kernel_scalar.fill(guarded_canvas(&want, count % 7).pixels, (int32_t)count, 0x123456);
            kernel_at(k)->fill(guarded_canvas(&got, count % 7).pixels, (int32_t)count, 0x123456);
            assert_memory_equal(&want, &got, sizeof want);
        }
    }
}

// Half of the sides are powers of two, which spans treat specially.
static uint32_t random_side(rng *r) {
    return rng_below(r, 2) ? 1U << rng_below(r, 9) : 1 + rng_below(r, 70);
}

static image random_picture(rng *r, arena *storage) {
    image picture;
    const uint32_t width = random_side(r);
    assert_true(image_create(&picture, storage, width, random_side(r)));
    for (uint32_t i = 0; i < picture.width * picture.stride; i++) {
        picture.texels[i] = rng_next(r);
    }
    image_fill_repeats(&picture);
    return picture;
}

// An image of one column, so that a sanitizer sees any load that strays from it.
static image random_column(rng *r, arena *storage) {
    image column;
    assert_true(image_create(&column, storage, 1, 1 + rng_below(r, 2U << rng_below(r, 14))));
    const uint32_t kind = rng_below(r, 6); // a sprite is sparse, or has holes, or is solid
    for (uint32_t y = 0; y < column.height; y++) {
        const bool is_clear = kind < 2 && rng_below(r, kind == 0 ? 32 : 2);
        const uint32_t bits = kind == 1 || kind == 2 ? TEXEL_COLOR : UINT32_MAX;
        column.texels[y] = is_clear ? TEXEL_TRANSPARENT : rng_next(r) & bits;
    }
    return column;
}

static light_rgb random_light(rng *r) {
    light_rgb g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = rng_below(r, 8) ? (int32_t)rng_below(r, LIGHT_MAX) : LIGHT_MAX;
    }
    return g;
}

// Strips whose ends are in, above or below the band, and whose steps are at or near the texel rates
// at which one loop gives way to the next.
static void random_group(strip_group *g, rng *r, const image *column, int32_t band_top) {
    static const double paces[] = {0.002, 1.0 / 48, 1.0 / 16, 1.0 / 7, 0.25, 0.332, 1.0 / 3, 0.5,
                                   1,     1.01,     1.5,      1.51,    2.06, 2.14,  2.15,    3,
                                   3.01,  4.42,     31.0 / 7, 5,       5.01, 13};
    const double most_texels = paces[rng_below(r, COUNT_OF(paces))];
    const bool covers_band = rng_below(r, 3) == 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        strip_geometry s = {column->texels, column->height, .start = rng_between(r, -0.1, 1.1)};
        s.top = band_top - 20 + (int32_t)rng_below(r, covers_band ? 21 : 30 + BAND_ROWS);
        s.bottom = s.top + (int32_t)rng_below(r, 70) + (covers_band ? 20 + BAND_ROWS : 0);
        s.step = fmin(most_texels * fmin(rng_between(r, 0, 2), 1) / column->height, 1);
        strip_set(g, i, &s);
        strip_shade(g, i, shade_of(random_light(r), rng_next(r) & TEXEL_COLOR));
        for (int32_t y = s.top; y < s.bottom; y++) {
            const uint32_t at = (g->origin[i] + g->step[i] * (uint32_t)y) >> g->shift[i];
            assert_in_range(at, 0, column->height - 1);
        }
    }
    strips_finish(g);
}

// Each strip's light goes from one random value in its top row to another in its last.
static void random_slopes(strip_slopes *slopes, rng *r, strip_group *g) {
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        light_rgb first = random_light(r);
        const light_rgb last = random_light(r);
        for (int c = 0; c < CHANNELS; c++) {
            first.of[c] = MAX(first.of[c], BAND_ROWS + 1);
            const int32_t change = MAX(last.of[c], BAND_ROWS + 1) - first.of[c];
            slopes->of[c][i] = change * (1 << SLOPE_SHIFT) / MAX(g->bottom[i] - g->top[i] - 1, 1);
        }
        strip_shade(g, i, shade_of(first, g->fog_color[i]));
    }
}

static void draw_strips(const kernel *k, int way, canvas to, const band *b,
                        const strip_group *groups, const stencil *shown,
                        const strip_slopes *slopes) {
    if (way == 0) {
        k->walls(to, b, groups, GROUPS);
    } else if (way == 1) {
        k->shaded_walls(to, b->rows, groups, GROUPS);
    } else if (way == 2) {
        k->graded_walls(to, b->rows, groups, slopes);
    } else {
        k->blend(to, b->rows, groups, shown);
    }
}

static void simd_kernels_draw_strips_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {5};
    guarded want;
    guarded got;
    for (int round = 0; round < 6000; round++) {
        arena memory = sys_arena(NULL);
        const image column = random_column(&r, &memory);
        const int32_t top = 20 + (int32_t)rng_below(&r, 16000);
        const int32_t rows = rng_below(&r, 2) ? BAND_ROWS : 1 + (int32_t)rng_below(&r, BAND_ROWS);
        band b = {{top, top + rows}, .first_floor_row = top - 9 + (int32_t)rng_below(&r, 70)};
        b.is_rgba = round % 8 == 0;
        b.ceiling = rng_next(&r) & TEXEL_COLOR;
        b.floor = rng_next(&r) & TEXEL_COLOR;
        stencil shown = {.is_even = round % 8 == 3};
        const uint32_t columns = rng_next(&r) << rng_below(&r, 12);
        for (int row = 0; row < BAND_ROWS; row++) {
            shown.rows[row] = (uint16_t)(columns & (shown.is_even ? UINT32_MAX : rng_next(&r)));
        }
        strip_group groups[GROUPS];
        for (int n = 0; n < GROUPS; n++) {
            random_group(&groups[n], &r, &column, top);
        }
        strip_slopes slopes;
        if (round % 4 == 2) {
            random_slopes(&slopes, &r, groups);
        }
        const uint32_t gap = rng_below(&r, SLACK);
        draw_strips(&kernel_scalar, round % 4, guarded_canvas(&want, gap), &b, groups, &shown,
                    &slopes);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            draw_strips(kernel_at(k), round % 4, guarded_canvas(&got, gap), &b, groups, &shown,
                        &slopes);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

// A strip with no row may hold anything else.
static void a_finished_layer_draws_only_the_columns_that_it_has(void **state) {
    (void)state;
    rng r = {11};
    guarded want;
    guarded got;
    stencil shown = {.is_even = true};
    memset(shown.rows, 0xFF, sizeof shown.rows);
    for (int round = 0; round < 300; round++) {
        arena memory = sys_arena(NULL);
        const image column = random_column(&r, &memory);
        const row_range rows = {100, 100 + BAND_ROWS};
        strip_group kept;
        random_group(&kept, &r, &column, rows.top);
        strip_group stale = kept;
        const uint16_t columns = (uint16_t)rng_next(&r);
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (!(columns >> i & 1)) {
                stale.bottom[i] = kept.bottom[i] = kept.top[i];
                stale.texels[i] = NULL;
                stale.step[i] = rng_next(&r);
                stale.shift[i] = rng_next(&r);
            }
        }
        strips_finish(&kept);
        kernel_scalar.blend(guarded_canvas(&want, 0), rows, &kept, &shown);
        for (size_t k = 0; kernel_at(k); k++) {
            strip_group g = stale;
            kernel_at(k)->finish_layer(&g);
            kernel_at(k)->blend(guarded_canvas(&got, 0), rows, &g, &shown);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

// From a unit of height that fills the frame to one that is far less than a row.
static face_mapping random_mapping(rng *r, arena *storage) {
    const double scale = 2000 * rng_between(r, 0.5, 1) / (1 << rng_below(r, 15));
    face_mapping m = {{scale, scale * rng_between(r, -0.01, 0.01)},
                      .focal = 100,
                      .length = 4.9,
                      .offset_sign = 1};
    m.horizon = rng_between(r, -50, 150);
    m.along_eye = rng_between(r, 0, 5);
    m.along_step = rng_between(r, -1, 1);
    m.anchor_drop = rng_between(r, -3, 3);
    m.mip = random_picture(r, storage);
    m.light = random_light(r);
    m.fog =
        (fog){.color = rng_next(r) & TEXEL_COLOR, .distance = rng_below(r, 4) * 20 * (fixed)CELL};
    return m;
}

static lit_tile random_tile(rng *r) {
    lit_tile lit = {.is_even = rng_below(r, 2), .inset = 0.01F};
    lit.per_height = (float)rng_between(r, 1, 4);
    for (size_t i = 0; i < sizeof lit.upper.of; i++) {
        ((uint8_t *)lit.upper.of)[i] = (uint8_t)rng_next(r);
        ((uint8_t *)lit.lower.of)[i] = (uint8_t)rng_next(r);
    }
    return lit;
}

// The strip must start at `*top`, and show the texels that its rows' centres are on.
static void assert_strip_is_next(const face_mapping *m, const strip_group *g, int i, int32_t units,
                                 int16_t *top) {
    assert_int_equal(g->top[i], *top);
    for (; *top < g->bottom[i]; ++*top) {
        const double below =
            (*top + 0.5 - m->horizon) / edge_scale_at(m->scale, i) - m->anchor_drop;
        const double index = (double)(strip_texel_at(g, i, *top) - g->texels[i]);
        assert_true(index < m->mip.height);
        assert_true(fabs(units + (index + 0.5) / m->mip.height - below) < 0.51 / m->mip.height);
    }
}

static void every_kernel_cuts_a_face_into_the_same_strips(void **state) {
    (void)state;
    rng r = {17};
    for (int round = 0; round < 600; round++) {
        arena memory = sys_arena(NULL);
        const face_mapping m = random_mapping(&r, &memory);
        const lit_tile lit = random_tile(&r);
        const int32_t left = (int32_t)rng_below(&r, GROUP_COLUMNS);
        const int32_t right = left + 1 + (int32_t)rng_below(&r, (uint32_t)(GROUP_COLUMNS - left));
        int16_t top[GROUP_COLUMNS];
        int16_t bottom[GROUP_COLUMNS];
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            top[i] = (int16_t)rng_below(&r, 30);
            bottom[i] = (int16_t)(top[i] + (int32_t)rng_below(&r, 60));
        }
        face_columns columns[8]; // one for each kernel
        for (size_t k = 0; kernel_at(k); k++) {
            kernel_at(k)->map_face(&m, &(region){{left, right}, top + left, bottom + left},
                                   &columns[k]);
        }
        int32_t units = NO_UNITS;
        for (int i = left; i < right; i++) {
            units = MIN(units, columns[0].units[i]);
        }
        for (int32_t next = 0; units != NO_UNITS; units = next) {
            strip_group g[2]; // the first kernel's, and each other's
            strip_slopes slopes[2];
            memset(g, 0x5A, sizeof g);
            memset(slopes, 0x5A, sizeof slopes);
            next = kernel_at(0)->cut_strips(&m, columns, units, &lit, g, slopes);
            for (size_t k = 1; kernel_at(k); k++) {
                assert_int_equal(
                    kernel_at(k)->cut_strips(&m, &columns[k], units, &lit, g + 1, slopes + 1),
                    next);
                assert_memory_equal((uint8_t *)g, (uint8_t *)(g + 1), sizeof *g);
                assert_memory_equal(slopes, slopes + 1, sizeof *slopes);
            }
            for (int i = left; i < right; i++) {
                assert_strip_is_next(&m, g, i, units, &top[i]);
            }
        }
        assert_memory_equal(top + left, bottom + left, (size_t)(right - left) * sizeof *top);
        arena_release(&memory);
    }
}

// Some are at the highest rates that a block of texels serves, or next to them.
static uint32_t random_step(rng *r, uint32_t side) {
    static const uint64_t limits[][2] = {{1, 7}, {3, 7}, {3, 15}, {7, 15}}; // texels, in pixels
    uint32_t step = rng_next(r) >> rng_below(r, 16);
    if (rng_below(r, 2)) {
        const uint64_t *limit = limits[rng_below(r, COUNT_OF(limits))];
        step = (uint32_t)((limit[0] << 32) / side / limit[1]) + rng_below(r, 3) - 1;
    }
    return rng_below(r, 2) ? step : 0 - step;
}

static texture_line random_line(rng *r, const image *picture) {
    texture_line line;
    line.u = rng_next(r);
    line.v = rng_next(r);
    line.u_step = random_step(r, picture->width);
    line.v_step = random_step(r, picture->height);
    return line;
}

static floor_span random_span(rng *r, const image *picture, int32_t longest) {
    floor_span fs = {.mip = rng_below(r, 4) ? picture : NULL};
    fs.color = rng_next(r) & TEXEL_COLOR;
    fs.line = random_line(r, picture);
    fs.taps = 1 << (rng_below(r, 2) ? 0 : rng_below(r, 3));
    fs.tap_step = rng_below(r, 2) ? random_line(r, picture) : (texture_line){.u = rng_next(r)};
    const light_rgb light = random_light(r);
    fs.shade = shade_of(light, rng_next(r) & TEXEL_COLOR);
    if (rng_below(r, 3)) {
        fs.ramp_pixels = (int32_t)(rng_below(r, 3) ? WIDEST_VECTOR * (1 + rng_below(r, 8))
                                                   : 1U << rng_below(r, 4));
        fs.first_ramp = (int32_t)rng_below(r, 20);
        longest = MIN(longest, fs.ramp_pixels * (MAX_SAMPLES - 21));
    }
    fs.count = rng_below(r, 8) ? 1 + (int32_t)rng_below(r, (uint32_t)longest) : longest;
    return fs;
}

// The brightest and the darkest come often, where a rounded slope could overshoot.
static void random_samples(light_samples *s, rng *r, int32_t ramp_pixels) {
    s->count = MAX_SAMPLES;
    s->ambient = rng_below(r, 2) ? random_light(r) : (light_rgb){{0}};
    for (size_t i = 0; i < SAMPLE_ROOM; i++) {
        const uint32_t kind = rng_below(r, 4);
        for (size_t corner = 0; corner < COUNT_OF(s->corners); corner++) {
            s->corners[corner][i] = kind < 2 ? 0 - kind : rng_next(r);
        }
        s->x[i] = rng_next(r);
        s->y[i] = rng_next(r);
        s->transmittance[i] = rng_below(r, 2) ? LIGHT_ONE : (int32_t)rng_below(r, LIGHT_ONE);
        s->reciprocal[i] = (1 << RECIPROCAL_SHIFT) / MAX(ramp_pixels, 1);
    }
}

static void simd_kernels_draw_spans_as_the_scalar_does(void **state) {
    (void)state;
    static uint8_t want[(MAX_SPAN_PIXELS + SLACK) * PIXEL_BYTES];
    static uint8_t got[sizeof want];
    static light_samples samples;
    static light_ramps ramps;
    rng r = {8};
    for (uint32_t round = 0; round < 4000; round++) {
        arena memory = sys_arena(NULL);
        const image picture = random_picture(&r, &memory);
        floor_span fs = random_span(&r, &picture, round % 20 ? 67 << round % 3 : MAX_SPAN_PIXELS);
        random_samples(&samples, &r, fs.ramp_pixels);
        memset(want, 0x55, sizeof want);
        fs.pixels = want + round % 7;
        kernel_scalar.make_ramps(&samples, &ramps);
        kernel_scalar.spans(&fs, 1, &ramps, 0);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            memset(got, 0x55, sizeof got);
            memset(&ramps, 0, sizeof ramps);
            fs.pixels = got + round % 7;
            kernel_at(k)->make_ramps(&samples, &ramps);
            kernel_at(k)->spans(&fs, 1, &ramps, 0);
            assert_memory_equal(want, got, sizeof want);
        }
        arena_release(&memory);
    }
}

// If it passed LIGHT_MAX, its 16 bits would turn negative, and the end of the ramp black.
static void a_ramp_ends_near_the_next_sample(void **state) {
    (void)state;
    static light_samples samples;
    static light_ramps ramps;
    rng r = {12};
    for (int32_t pixels = 1; pixels <= MAX_RAMP_PIXELS; pixels++) {
        random_samples(&samples, &r, pixels);
        kernel_scalar.make_ramps(&samples, &ramps);
        for (int i = 0; i < MAX_SAMPLES - 1; i++) {
            const int32_t end = (int32_t)ramps.green[i] + (int16_t)ramps.green_slope[i] * pixels;
            assert_true(end <= LIGHT_MAX);
            assert_true(abs(end - (int32_t)ramps.green[i + 1]) <= 2 * pixels);
        }
    }
}

static void map_columns(const kernel *k, const wall_face *f, column_range shown, wall_columns *w) {
    memset(w, 0, sizeof *w);
    w->is_shaded = true;
    k->map_wall(f, shown, w);
}

static void simd_kernels_map_walls_as_the_scalar_does(void **state) {
    (void)state;
    static wall_columns want;
    static wall_columns got;
    rng r = {15};
    for (int round = 0; round < 300; round++) {
        arena memory = sys_arena(NULL);
        wall_face f = {.forward = {rng_between(&r, 0.5, 1), rng_between(&r, -1, 1)},
                       .sideways = {rng_between(&r, -3e-3, 3e-3), rng_between(&r, -0.01, 0.01)},
                       .middle = rng_between(&r, 0, WALL_COLUMNS),
                       .gap = rng_between(&r, 0, 2),
                       .eye = rng_between(&r, 0, 1),
                       .is_mirrored = rng_below(&r, 2),
                       .glows = rng_below(&r, 2),
                       .level = random_picture(&r, &memory)};
        light_line lamps;
        for (size_t i = 0; i < sizeof lamps; i++) {
            ((uint8_t *)&lamps)[i] = (uint8_t)rng_next(&r);
        }
        f.lamps = lamps.of;
        const int32_t right = 1 + (int32_t)rng_below(&r, WALL_COLUMNS);
        const column_range shown = {(int32_t)rng_below(&r, (uint32_t)right), right};
        map_columns(&kernel_scalar, &f, shown, &want);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            map_columns(kernel_at(k), &f, shown, &got);
            for (int32_t x = 0; x < right; x++) {
                assert_true(got.depth[x] == want.depth[x] && got.texels[x] == want.texels[x]);
                assert_true(got.end[x] == want.end[x] && got.shift[x] == want.shift[x]);
                assert_true(got.along[x] == want.along[x] && got.glows[x] == want.glows[x]);
                assert_true(got.lamps[0][x] == want.lamps[0][x] &&
                            got.lamps[1][x] == want.lamps[1][x]);
            }
        }
        arena_release(&memory);
    }
}

static void simd_kernels_project_walls_as_the_scalar_does(void **state) {
    (void)state;
    static wall_columns columns;
    static strip_group want[WALL_COLUMNS / GROUP_COLUMNS];
    static strip_group got[COUNT_OF(want)];
    rng r = {13};
    for (int round = 0; round < 300; round++) {
        camera c = {{.height = 1 + (int32_t)rng_below(&r, 2000)}, .eye_height = 0.5};
        c.projection.focal = rng_between(&r, 1, 3000);
        c.horizon = c.projection.height * (round % 2 ? 0.5 : rng_between(&r, -1, 2));
        columns.is_shaded = true;
        columns.ambient = random_light(&r);
        columns.fog.color = rng_next(&r) & TEXEL_COLOR;
        columns.fog.distance = round % 3 ? 1 + rng_below(&r, 50 * CELL) : 0;
        for (int x = 0; x < WALL_COLUMNS; x++) {
            const uint32_t height = random_side(&r);
            columns.depth[x] = exp(rng_between(&r, -9, 9));
            columns.shift[x] = strip_shift_for(height);
            columns.end[x] = (int32_t)(height << columns.shift[x]);
            columns.lamps[0][x] = rng_next(&r);
            columns.lamps[1][x] = rng_next(&r);
            columns.along[x] = (int32_t)rng_below(&r, LIGHT_STEPS * WEIGHT_ONE);
            columns.glows[x] = -(int32_t)rng_below(&r, 2);
        }
        kernel_scalar.project_walls(&c, &columns, WALL_COLUMNS, want);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            memset(got, 0, sizeof got);
            kernel_at(k)->project_walls(&c, &columns, WALL_COLUMNS, got);
            assert_memory_equal((const uint8_t *)want, (const uint8_t *)got, sizeof want);
        }
    }
}

// Opaque, transparent or in between, and premultiplied.
static texel random_paint(rng *r) {
    const uint32_t transparency = rng_below(r, 2) ? rng_below(r, 256) : 255 * rng_below(r, 2);
    return transparency << 24 | paint_darken(rng_next(r), 255 - transparency);
}

static void paint(const kernel *k, canvas to, const dot_pattern *p, const texel *texels) {
    k->paint_row(to.pixels, p->width, texels);
    if (p->dots->rows || p->dots->colors[0] < TEXEL_TRANSPARENT) {
        k->paint_dots(to, p);
    }
}

static void simd_kernels_paint_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {14};
    guarded want;
    guarded got;
    for (uint32_t round = 0; round < 1000; round++) {
        enum { MOST_COLORS = 5 };
        uint32_t rows[2 * BAND_ROWS * MOST_COLORS];
        texel texels[COUNT_OF(rows)];
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            rows[i] = rng_below(&r, 4) ? rng_next(&r) : 0;
            texels[i] = random_paint(&r);
        }
        dot_image dots = {texels + 1, 1, round % 3 ? rows : NULL, 1 + (int32_t)rng_below(&r, 9)};
        dots.color_count += dots.rows ? (int32_t)rng_below(&r, MOST_COLORS) : 0;
        dot_pattern p = {&dots, .room = 1 + (int32_t)rng_below(&r, GROUPS * GROUP_COLUMNS)};
        p.width = 1 + (int32_t)rng_below(&r, (uint32_t)p.room);
        p.height = 1 + (int32_t)rng_below(&r, BAND_ROWS);
        p.left = (int32_t)rng_below(&r, (uint32_t)(32 * dots.scale - p.width + 1));
        p.top = (int32_t)rng_below(&r, BAND_ROWS);
        paint(&kernel_scalar, guarded_canvas(&want, round % 7), &p, texels);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            paint(kernel_at(k), guarded_canvas(&got, round % 7), &p, texels);
            assert_memory_equal(&want, &got, sizeof want);
        }
    }
}

static void simd_kernels_draw_the_sky_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {9};
    guarded want;
    guarded got;
    for (uint32_t round = 0; round < 500; round++) {
        arena memory = sys_arena(NULL);
        const image picture = random_picture(&r, &memory);
        uint32_t angles[GROUPS * GROUP_COLUMNS];
        float cosines[GROUPS * GROUP_COLUMNS];
        for (size_t x = 0; x < COUNT_OF(angles); x++) {
            angles[x] = rng_next(&r);
            cosines[x] = (float)fmin(rng_between(&r, 0, 2), 1);
        }
        const int32_t rows = BAND_ROWS - (int32_t)(round % 3 * 20);
        sky_band b = {rows, &picture, rng_next(&r), angles, cosines, {0}, 0};
        const double height = rng_between(&r, 0, 100);
        const double step = ldexp(rng_between(&r, 0, 8), -(int)rng_below(&r, 6));
        b.row_height = (float)step + 1e-6F;
        stencil shown = {0};
        for (int row = 0; row < BAND_ROWS; row++) {
            b.heights[row] = (float)fmax(height - step * row, 0);
            shown.rows[row] = rng_below(&r, 2) ? UINT16_MAX : (uint16_t)rng_next(&r);
        }
        const int32_t left = (int32_t)(round % GROUPS) * GROUP_COLUMNS;
        kernel_scalar.sky(guarded_canvas(&want, round % 7), &b, left, &shown);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            kernel_at(k)->sky(guarded_canvas(&got, round % 7), &b, left, &shown);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_fill_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_draw_strips_as_the_scalar_does),
        cmocka_unit_test(a_finished_layer_draws_only_the_columns_that_it_has),
        cmocka_unit_test(every_kernel_cuts_a_face_into_the_same_strips),
        cmocka_unit_test(simd_kernels_draw_spans_as_the_scalar_does),
        cmocka_unit_test(a_ramp_ends_near_the_next_sample),
        cmocka_unit_test(simd_kernels_map_walls_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_project_walls_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_paint_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_draw_the_sky_as_the_scalar_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

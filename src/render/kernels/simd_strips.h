// The SIMD versions of the kernels that draw strips: `walls`, `shaded_walls`, `graded_walls` and
// `blend`.
#pragma once

#include "render/kernels/simd_fetch.h"
#include "render/kernels/simd_shade.h"

// Stands for every texel rate at which a fetch serves only one row.
enum { TEXEL_RATE_STEEP = FETCH_TEXELS * TEXEL_RATE_ROWS };

typedef enum pixel_op { OP_COPY, OP_SHADE, OP_GRADE, OP_BLEND } pixel_op;

// One call of a kernel, for one patch.
typedef struct patch_job {
    canvas to;
    int32_t top;
    const strip_group *group;
    const uint32_t *background; // for OP_COPY
    const stencil *shown;       // for OP_BLEND
    const strip_slopes *slopes; // for OP_GRADE
    // These are always constants, so the compiler writes a loop for each combination.
    pixel_op op;
    bool is_covered;    // the strips cover every pixel
    int32_t texel_rate; // the group's, or more
} patch_job;

// Three factors of light, or their steps, packed as in a shade_vec.
typedef struct light_vec {
    unsigned_vec16 red_blue, green;
} light_vec;

// The whole part of each strip's slopes times a number of rows.
INLINE light_vec slopes_times(const strip_slopes *slopes, int left, vec rows) {
    const vec blue = vec_load(slopes->of[0] + left) * rows;
    const vec green = vec_load(slopes->of[1] + left) * rows;
    const vec red = vec_load(slopes->of[2] + left) * rows;
    return (light_vec){(unsigned_vec16)((red & 0xFFFF0000) | blue >> SLOPE_SHIFT),
                       (unsigned_vec16)(green >> SLOPE_SHIFT)};
}

INLINE void add_light(shade_vec *light, light_vec added) {
    light->red_blue = (vec)((unsigned_vec16)light->red_blue + added.red_blue);
    light->green = (vec)((unsigned_vec16)light->green + added.green);
}

// The part of the operation that does not depend on the pixels underneath.
INLINE vec apply_op(patch_job j, vec texels, const shade_vec *light) {
    if (j.op == OP_BLEND) {
        return texels;
    }
    return j.op == OP_COPY ? texels & TEXEL_COLOR : shaded(texels, light);
}

// The rest of the operation, for a row that the strips may cover only in part.
INLINE vec masked(patch_job j, const strip_vec *s, int32_t row, vec texels, const uint8_t *pixels) {
    vec covered = strip_vec_covers(s, vec_repeat((uint32_t)(j.top + row)));
    const vec under = j.op == OP_COPY ? vec_repeat(j.background[row]) : vec_load(pixels);
    if (j.op == OP_BLEND) {
        covered &= (vec)((s->bits & j.shown->rows[row]) == s->bits);
        covered &= (vec)(texels != TEXEL_TRANSPARENT);
        texels = blended(texels, &s->light, under);
    }
    return vec_select_negative(covered, texels, under);
}

// A small sprite leaves most of its patch alone.
INLINE bool rows_are_blank(patch_job j, int left, int32_t first, int32_t rows) {
    uint32_t columns = 0;
    UNROLLED for (int32_t k = 0; k < rows; k++) {
        columns |= j.shown->rows[first + k];
    }
    return !(columns & stencil_columns(left, left + LANES)) ||
           !strips_touch(j.group, j.top + first, rows);
}

// Much of a sprite's image is transparent, and would leave every pixel as it is.
INLINE bool is_transparent(const vec fetched[FETCH_TEXELS]) {
    vec others = {0};
    UNROLLED for (int n = 0; n < FETCH_TEXELS; n++) {
        others |= fetched[n] ^ TEXEL_TRANSPARENT;
    }
    return vec_is_zero(others);
}

// Draws the rows that one fetch serves, from `first` on, and moves `*pixels` past them. For
// OP_GRADE it moves the strips' light on too.
INLINE void draw_rows(patch_job j, strip_vec *s, const fetch_origin *f, int32_t first,
                      light_vec light_step, uint8_t **pixels) {
    const int32_t rows = rows_per_fetch(j.texel_rate);
    // The operation is applied to the texels or to the rows, whichever are fewer, if it can be.
    const bool by_rows = rows < FETCH_TEXELS || j.op == OP_GRADE;
    vec fetched[FETCH_TEXELS];
    fetch_texels(s, f, fetched);
    if (j.op == OP_BLEND && is_transparent(fetched)) {
        *pixels = address_after(*pixels, rows * j.to.stride);
        return;
    }
    UNROLLED for (int n = 0; n < FETCH_TEXELS; n++) {
        fetched[n] = by_rows ? fetched[n] : apply_op(j, fetched[n], &s->light);
    }
    vec past_second = f->past_second;
    uint8_t *row = *pixels;
    UNROLLED for (int32_t k = 0; k < rows; k++) {
        vec texels = select_texels(s, fetched, past_second, texels_passed(j.texel_rate, k));
        texels = by_rows ? apply_op(j, texels, &s->light) : texels;
        __builtin_prefetch(hint_address(row, PATCHES_AHEAD), 1);
        vec_store(row, j.is_covered ? texels : masked(j, s, first + k, texels, row));
        past_second += s->step;
        if (j.op == OP_GRADE) {
            add_light(&s->light, light_step);
        }
        row = address_after(row, j.to.stride);
    }
    *pixels = row;
}

// Draws LANES strips, from the top of the band to its bottom.
SPECIALISED void draw_strips(patch_job j, int left) {
    strip_vec s = strip_vec_load(j.group, left);
    const int32_t rows = rows_per_fetch(j.texel_rate);
    const int32_t fetches = BAND_ROWS / rows;
    fetch_origin origins[BAND_ROWS];
    vec y = vec_repeat((uint32_t)j.top);
    light_vec light_step = {0};
    if (j.op == OP_GRADE) {
        add_light(&s.light, slopes_times(j.slopes, left, y - s.top));
        light_step = slopes_times(j.slopes, left, vec_repeat(1));
    }
    vec coordinate = strip_vec_coordinate(&s, y);
    UNROLLED for (int32_t n = 0; n < fetches; n++) {
        origins[n] = fetch_origin_at(
            &s, coordinate, j.is_covered ? coordinate : strip_vec_coordinate_inside(&s, y));
        coordinate += s.step * (uint32_t)rows;
        y += (uint32_t)rows;
    }
    // Prefetching pays only at a high texel rate, where most bands reach a new cache line. Above
    // one texel a row they reach several.
    const bool prefetches = j.op != OP_BLEND && rows <= FETCH_TEXELS;
    if (prefetches && j.texel_rate <= TEXEL_RATE_ROWS) {
        prefetch_texels(&s, &origins[fetches - 1], TEXEL_RATE_ROWS);
    }
    uint8_t *pixels = canvas_at(j.to, left, 0);
    ROLLED for (int32_t n = 0; n < fetches; n++) {
        if (j.op != OP_COPY && !j.is_covered && j.top + n * rows >= j.group->any_bottom) {
            break;
        }
        if (j.op == OP_BLEND && rows_are_blank(j, left, n * rows, rows)) {
            pixels = address_after(pixels, rows * j.to.stride);
            continue;
        }
        if (prefetches && j.texel_rate > TEXEL_RATE_ROWS && n * rows % FETCH_TEXELS == 0) {
            prefetch_texels(&s, &origins[n], j.group->texel_rate);
        }
        draw_rows(j, &s, &origins[n], n * rows, light_step, &pixels);
    }
}

INLINE void draw_at_texel_rate(patch_job j, int32_t texel_rate) {
    j.texel_rate = texel_rate;
    ROLLED for (int left = 0; left < GROUP_COLUMNS; left += LANES) {
        draw_strips(j, left);
    }
}

// 3, 6, 16 and 48 are the highest texel rates at which a fetch serves 16, 8, 4 and 2 rows. Fully
// covered patches are the commonest, so they get the most specialised loops.
SPECIALISED void draw_patch(patch_job j, bool is_covered) {
    j.is_covered = is_covered;
    const uint32_t texel_rate = j.group->texel_rate;
    if (texel_rate <= 1 && is_covered) {
        draw_at_texel_rate(j, 1);
    } else if (texel_rate <= 2 && is_covered) {
        draw_at_texel_rate(j, 2);
    } else if (texel_rate <= 3) {
        draw_at_texel_rate(j, 3);
    } else if (texel_rate <= 6) {
        draw_at_texel_rate(j, 6);
    } else if (texel_rate <= 16) {
        draw_at_texel_rate(j, 16);
    } else if (texel_rate <= 48 && is_covered) {
        draw_at_texel_rate(j, 48);
    } else {
        draw_at_texel_rate(j, TEXEL_RATE_STEEP);
    }
}

INLINE void draw_patches(patch_job j, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        if (j.top >= j.group->all_top && j.top + BAND_ROWS <= j.group->all_bottom) {
            draw_patch(j, true);
        } else {
            draw_patch(j, false);
        }
        j.to = canvas_from(j.to, GROUP_COLUMNS, 0);
        j.group++;
    }
}

TARGET static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    draw_patches((patch_job){to, b->top, groups, b->background, .op = OP_COPY}, count);
}

TARGET static void shaded_walls(canvas to, const band *b, const strip_group *groups,
                                int32_t count) {
    draw_patches((patch_job){to, b->top, groups, .op = OP_SHADE}, count);
}

TARGET static void graded_walls(canvas to, int32_t top, const strip_group *g,
                                const strip_slopes *slopes) {
    draw_patches((patch_job){to, top, g, .slopes = slopes, .op = OP_GRADE}, 1);
}

TARGET static void blend(canvas to, int32_t top, const strip_group *g, const stencil *shown) {
    draw_patch((patch_job){to, top, g, .shown = shown, .op = OP_BLEND}, false);
}

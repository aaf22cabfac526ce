#include "ui/draw/blit.h"

#include "render/pixel_block.h"

enum { TRIM_SIDE = 64 };

// Which of `texels` lies under the centre of pixel number `pixel` of `pixels`.
static uint32_t texel_under(int32_t pixel, int32_t pixels, uint32_t texels) {
    return (uint32_t)((pixel + 0.5) * texels / pixels);
}

// An image is drawn as a sprite is, in strips. Only `part` of `r` is drawn.
static void blit_part(const clipped_canvas *target, rect r, rect part, const image *source,
                      light_rgb light) {
    const rect seen = rect_overlap(part, target->clip);
    if (seen.width <= 0) {
        return;
    }
    const int32_t right = seen.x + seen.width;
    const strip_geometry down = {.texel_count = source->height,
                                 .top = seen.y,
                                 .bottom = seen.y + seen.height,
                                 .start = (seen.y - r.y + 0.5) / r.height,
                                 .step = 1.0 / r.height};
    strip_group g;
    strips_repeat(&g, source->texels, strip_to_fixed_point(&down), shade_of(light, 0), 0);
    for (int32_t left = seen.x; left < right; left += GROUP_COLUMNS) {
        for (int32_t x = left; x < MIN(left + GROUP_COLUMNS, right); x++) {
            g.texels[x - left] = image_column(source, texel_under(x - r.x, r.width, source->width));
        }
        stencil shown;
        stencil_fill(&shown, stencil_columns(0, right - left));
        for (int32_t top = down.top; top < down.bottom; top += BAND_ROWS) {
            const row_range rows = {top, MIN(top + BAND_ROWS, down.bottom)};
            patch on;
            const canvas to =
                patch_open(&on, target->canvas, target->clip.x + target->clip.width, left, rows);
            target->kernel->blend(to, rows, &g, &shown);
            patch_close(&on);
        }
    }
}

void blit_image(const clipped_canvas *target, rect r, const image *source, light_rgb light) {
    blit_part(target, r, r, source, light);
}

// The first pixel whose centre lies in texel number `index`, or beyond it.
static int32_t pixel_from(int32_t index, int32_t pixels, uint32_t texels) {
    return (int32_t)((2 * (int64_t)index * pixels + texels - 1) / (2 * (int64_t)texels));
}

void blit_sprite(const clipped_canvas *target, rect r, const texture *t, light_rgb light) {
    const image *mip = texture_sprite_mip(t, (double)r.height / t->sprite_mips->height);
    const extent shown = texture_extent(t, mip);
    const int32_t left = pixel_from(shown.left, r.width, mip->width);
    const int32_t top = pixel_from(shown.top, r.height, mip->height);
    const rect part = {r.x + left, r.y + top, pixel_from(shown.right, r.width, mip->width) - left,
                       pixel_from(shown.bottom, r.height, mip->height) - top};
    blit_part(target, r, part, mip, light);
}

static int32_t longer_side(const image *source) {
    return (int32_t)MAX(source->width, source->height);
}

void blit_trimmed(const clipped_canvas *target, rect r, const texture *t) {
    const image *small = texture_sprite_mip(t, (double)TRIM_SIDE / longer_side(t->sprite_mips));
    const extent shown = texture_extent(t, small);
    const rect box = {shown.left, shown.top, shown.right - shown.left, shown.bottom - shown.top};
    if (box.width <= 0) {
        return;
    }
    const double scale = MIN((double)r.width / box.width, (double)r.height / box.height);
    const rect full = {r.x + (int32_t)((r.width - box.width * scale) / 2 - box.x * scale),
                       r.y + (int32_t)((r.height - box.height * scale) / 2 - box.y * scale),
                       (int32_t)(small->width * scale), (int32_t)(small->height * scale)};
    const clipped_canvas within = clipped_canvas_within(target, r);
    const double fine = scale * longer_side(small) / longer_side(t->sprite_mips);
    blit_image(&within, full, texture_sprite_mip(t, fine), LIGHT_FULL);
}

#include "ui/draw/blit.h"

enum { SLICE_PIXELS = 1024, QUAD = 4, TRIM_SIDE = 64 };

// A vertical slice of a scaled image, narrow enough to be prepared on the stack. Each row of texels
// is expanded into pixels once, and then copied to every row of the frame that it covers.
typedef struct slice {
    const texel *columns[SLICE_PIXELS];
    int32_t edges[SLICE_PIXELS + 1]; // the first pixel of each column, and the end of the last
    int32_t column_count;

    texel pixels[SLICE_PIXELS + QUAD];
    struct pixel_span {
        int32_t start, end;
    } spans[SLICE_PIXELS / 2]; // of pixels that are not transparent
    int32_t span_count;
    bool is_opaque; // in all of its spans
} slice;

// Which of `texels` lies under the centre of pixel number `pixel` of `pixels`.
static uint32_t texel_under(int32_t pixel, int32_t pixels, uint32_t texels) {
    return (uint32_t)((2 * (int64_t)pixel + 1) * texels / (2 * (int64_t)pixels));
}

// The first pixel whose centre lies beyond texel number `passed`.
static int32_t pixel_after(uint32_t passed, int32_t pixels, uint32_t texels) {
    return (int32_t)((2 * ((int64_t)passed + 1) * pixels + texels - 1) / (2 * (int64_t)texels));
}

// `from` and `count` are pixels of an image that is scaled to `width`.
static void slice_cut(slice *s, const image *source, int32_t from, int32_t count, int32_t width) {
    s->column_count = 0;
    for (int32_t x = 0; x < count; s->column_count++) {
        const uint32_t u = texel_under(from + x, width, source->width);
        s->columns[s->column_count] = image_column(source, u);
        s->edges[s->column_count] = x;
        x = pixel_after(u, width, source->width) - from;
    }
    s->edges[s->column_count] = count;
}

// The texel is premultiplied, so no channel may exceed its opacity, or blending would overflow.
static texel lit(texel t, light_rgb light) {
    const int32_t limit = UINT8_MAX - (int32_t)(t >> 24);
    texel result = t & TEXEL_TRANSPARENT;
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t channel = channel_of(t, c) * light.of[c] >> LIGHT_SHIFT;
        result |= (texel)MIN(channel, limit) << 8 * c;
    }
    return result;
}

static void slice_expand_row(slice *s, uint32_t row, light_rgb light) {
    const bool is_lit = !light_is_full(light);
    texel all = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < s->column_count; i++) {
        if (s->columns[i][row] >= TEXEL_TRANSPARENT) {
            continue;
        }
        const int32_t start = s->edges[i];
        for (; i < s->column_count && s->columns[i][row] < TEXEL_TRANSPARENT; i++) {
            const texel t = is_lit ? lit(s->columns[i][row], light) : s->columns[i][row];
            const texel quad[QUAD] = {t, t, t, t};
            // This may write past the column. Those pixels are overwritten, or are in no span.
            for (int32_t x = s->edges[i], end = s->edges[i + 1]; x < end; x += QUAD) {
                memcpy(&s->pixels[x], quad, sizeof quad);
            }
            all |= t;
        }
        s->spans[count++] = (struct pixel_span){start, s->edges[i]};
    }
    s->span_count = count;
    s->is_opaque = all <= TEXEL_COLOR;
}

static void slice_copy(const slice *s, uint8_t *row) {
    for (int32_t i = 0; i < s->span_count; i++) {
        const struct pixel_span r = s->spans[i];
        uint8_t *to = row + (ptrdiff_t)r.start * PIXEL_BYTES;
        if (s->is_opaque) {
            memcpy(to, &s->pixels[r.start], (size_t)(r.end - r.start) * PIXEL_BYTES);
        } else {
            paint_row(to, r.end - r.start, &s->pixels[r.start]);
        }
    }
}

void blit_image(const clipped_canvas *target, rect r, const image *source, light_rgb light) {
    const rect seen = rect_overlap(r, target->clip);
    const int32_t right = seen.x + seen.width;
    const int32_t bottom = seen.y + seen.height;
    slice s;
    for (int32_t x = seen.x; x < right; x += SLICE_PIXELS) {
        slice_cut(&s, source, x - r.x, MIN(right - x, SLICE_PIXELS), r.width);
        for (int32_t y = seen.y; y < bottom;) {
            const uint32_t row = texel_under(y - r.y, r.height, source->height);
            const int32_t next = r.y + pixel_after(row, r.height, source->height);
            slice_expand_row(&s, row, light);
            for (; y < MIN(next, bottom); y++) {
                slice_copy(&s, canvas_at(target->canvas, x, y));
            }
        }
    }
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

#include "ui/draw/paint.h"

#include "base/macros.h"

enum { BOX_COLOR = 0x0B0F17, BOX_OPACITY = 216, BORDER_COLOR = 0x66748C, BORDER_OPACITY = 224 };

rect rect_overlap(rect a, rect b) {
    const int32_t x = MAX(a.x, b.x);
    const int32_t y = MAX(a.y, b.y);
    const int32_t width = MIN(a.x + a.width, b.x + b.width) - x;
    const int32_t height = MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (rect){x, y, width, height} : (rect){0};
}

static void row_set(uint8_t *row, int32_t count, texel color) {
    for (ptrdiff_t i = 0; i < count; i++) {
        memcpy(row + i * PIXEL_BYTES, &color, sizeof color);
    }
}

// Four pixels, and the same bytes as 16-bit lanes. Compilers do not see that each product in
// paint_darken fits in 16 bits, where multiplying is several times cheaper.
enum { QUAD = 4 };
typedef uint32_t quad __attribute__((vector_size(QUAD * PIXEL_BYTES)));
typedef uint16_t halves __attribute__((vector_size(QUAD * PIXEL_BYTES)));

static quad quad_at(const void *at) {
    quad q;
    memcpy(&q, at, sizeof q);
    return q;
}

static quad quad_under(quad pixels, quad texels) {
    const halves weights = (halves)(texels >> 24 | texels >> 24 << 16);
    const halves blue_and_red = (halves)(pixels & 0xFF00FF) * weights >> 8;
    const halves green = (halves)pixels >> 8;
    return (texels & TEXEL_COLOR) + ((quad)blue_and_red | ((quad)(green * weights) & 0xFF00));
}

static void row_blend(uint8_t *row, int32_t count, texel color) {
    for (; count >= QUAD; count -= QUAD, row += sizeof(quad)) {
        const quad blend = quad_under(quad_at(row), (quad){color, color, color, color});
        memcpy(row, &blend, sizeof blend);
    }
    for (; count > 0; count--, row += PIXEL_BYTES) {
        paint_pixel(row, color);
    }
}

void paint_row(uint8_t *restrict row, int32_t count, const texel *restrict texels) {
    for (; count >= QUAD; count -= QUAD, row += sizeof(quad), texels += QUAD) {
        const quad pixels = quad_at(row);
        const quad over = quad_at(texels);
        const quad is_clear = (quad)(over >> 24 == UINT8_MAX);
        const quad blend = (pixels & is_clear) | (quad_under(pixels, over) & ~is_clear);
        memcpy(row, &blend, sizeof blend);
    }
    for (; count > 0; count--, row += PIXEL_BYTES, texels++) {
        paint_pixel(row, *texels);
    }
}

void paint_fill(const clipped_canvas *target, rect r, texel color) {
    if (color >= TEXEL_TRANSPARENT) {
        return;
    }
    const rect seen = rect_overlap(r, target->clip);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        uint8_t *row = canvas_at(target->canvas, seen.x, y);
        if (color <= TEXEL_COLOR) {
            row_set(row, seen.width, color);
        } else {
            row_blend(row, seen.width, color);
        }
    }
}

// The border leaves out its corners, which makes them look round.
void paint_box(const clipped_canvas *target, rect r, int32_t scale) {
    const rect in = rect_inset(r, scale);
    const texel border = paint_premultiply(BORDER_COLOR, BORDER_OPACITY);
    paint_fill(target, in, paint_premultiply(BOX_COLOR, BOX_OPACITY));
    paint_fill(target, (rect){in.x, r.y, in.width, scale}, border);
    paint_fill(target, (rect){in.x, in.y + in.height, in.width, scale}, border);
    paint_fill(target, (rect){r.x, in.y, scale, in.height}, border);
    paint_fill(target, (rect){in.x + in.width, in.y, scale, in.height}, border);
}

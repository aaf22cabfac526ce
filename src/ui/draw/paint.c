#include "ui/draw/paint.h"

#include "base/macros.h"
#include "render/kernels/kernel.h"

enum { BOX_COLOR = 0x0B0F17, BOX_OPACITY = 216, BORDER_COLOR = 0x66748C, BORDER_OPACITY = 224 };

rect rect_overlap(rect a, rect b) {
    const int32_t x = MAX(a.x, b.x);
    const int32_t y = MAX(a.y, b.y);
    const int32_t width = MIN(a.x + a.width, b.x + b.width) - x;
    const int32_t height = MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (rect){x, y, width, height} : (rect){0};
}

void paint_row(const clipped_canvas *target, int32_t x, int32_t y, int32_t count,
               const texel *texels) {
    target->kernel->paint_row(canvas_at(target->canvas, x, y), count, texels);
}

void paint_bitmap(const clipped_canvas *target, rect r, const dot_image *dots) {
    const rect seen = rect_overlap(r, target->clip);
    if (seen.width > 0) {
        const dot_pattern p = {dots,         seen.x - r.x,
                               seen.y - r.y, seen.width,
                               seen.height,  .room = target->clip.x + target->clip.width - seen.x};
        target->kernel->paint_dots(canvas_from(target->canvas, seen.x, seen.y), &p);
    }
}

void paint_fill(const clipped_canvas *target, rect r, texel color) {
    if (color < TEXEL_TRANSPARENT) {
        paint_bitmap(target, r, &(dot_image){&color, 1, NULL, 1});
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

#include "ui/text/text_line.h"

#include "base/limits.h"
#include "base/macros.h"

enum { SHADOW_OPACITY = 176 };

// Letters grow more slowly than the frame, so a large one also holds more of them.
int32_t text_line_scale(rect frame) {
    const int32_t scale = MIN(frame.width / 320, (frame.height + 180) / 330);
    return MAX(scale, 1);
}

glyph_box text_line_measure(span line) {
    glyph_box all = {0, 0, FONT_HEIGHT};
    while (line.length > 0 && all.width <= 2 * LIMIT_FRAME_SIDE) {
        const glyph_box box = font_take_box(&line);
        all = (glyph_box){all.width + text_line_advance(box), MIN(all.top, box.top),
                          MAX(all.bottom, box.bottom)};
    }
    all.width = MAX(all.width - FONT_GAP, 0);
    return all;
}

int32_t text_line_width(span line, int32_t scale) {
    return text_line_measure(line).width * scale;
}

// The glyph gets a border of one dot, for its shadow or outline.
static void draw_glyph(const clipped_canvas *target, int32_t x, int32_t y, const glyph *g,
                       text_style p, texel shadow) {
    const int32_t top = g->box.top - 1;
    const int32_t count = g->box.bottom + 1 - top;
    uint32_t face[COUNT_OF(g->rows) + 2];
    uint32_t behind[COUNT_OF(face)];
    uint32_t above = 0;
    uint32_t here = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint32_t below = glyph_row(g, top + i + 1) << 1;
        const uint32_t edge = p.has_outline ? above | below | here << 1 | here >> 1 : 0;
        face[i] = here;
        behind[i] = (above << 1 | edge) & ~here;
        above = here;
        here = below;
    }
    const rect r = {x - p.scale, y + top * p.scale, (g->box.width + 2) * p.scale, count * p.scale};
    paint_bitmap(target, r, behind, p.scale, shadow);
    paint_bitmap(target, r, face, p.scale, p.color);
}

void text_line_draw(const clipped_canvas *target, int32_t x, int32_t y, span line, text_style p) {
    const uint32_t opacity = UINT8_MAX - (p.color >> 24);
    const texel shadow =
        paint_premultiply(0, p.has_outline ? opacity : opacity * SHADOW_OPACITY / UINT8_MAX);
    while (line.length > 0 && x - p.scale < target->clip.x + target->clip.width) {
        const glyph g = font_take_glyph(&line);
        draw_glyph(target, x, y, &g, p, shadow);
        x += text_line_advance(g.box) * p.scale;
    }
}

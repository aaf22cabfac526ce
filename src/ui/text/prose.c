#include "ui/text/prose.h"

#include "base/macros.h"
#include "ui/text/paragraph.h"

enum { PARAGRAPH_GAP = 6, MAX_LINES = 2000 };

// Returns the height. With no target it only measures.
static int32_t flow(const clipped_canvas *target, int32_t x, int32_t y, const prose *p) {
    const int32_t scale = p->style.scale;
    int32_t top = 0;
    int32_t bottom = 0;
    span rest = p->text;
    for (int32_t count = 0; rest.length > 0 && count < MAX_LINES; count++) {
        const wrapped_line line = paragraph_take_line(&rest, p->width / scale);
        const glyph_box box = line.box;
        // The gap between lines has room for one accent.
        top += MAX(-box.top - (PROSE_LINE - FONT_HEIGHT), 0) * scale;
        bottom = top + box.bottom * scale;
        if (target && y + bottom + scale > target->clip.y &&
            y + top + (box.top - 1) * scale < target->clip.y + target->clip.height) {
            const int32_t indent = p->is_centered ? (p->width - box.width * scale) / 2 : 0;
            text_line_draw(target, x + indent, y + top, line.text, p->style);
        }
        const int32_t gap = rest.start[-1] == '\n' ? PARAGRAPH_GAP : 0;
        top = bottom + (PROSE_LINE - FONT_HEIGHT + gap) * scale;
    }
    return bottom;
}

int32_t prose_height(const prose *p) {
    return flow(NULL, 0, 0, p);
}

void prose_draw(const clipped_canvas *target, int32_t x, int32_t y, const prose *p) {
    flow(target, x, y, p);
}

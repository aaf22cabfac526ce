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
        all = text_line_extend(all, font_take_box(&line));
    }
    all.width = MAX(all.width - FONT_GAP, 0);
    return all;
}

int32_t text_line_width(span line, int32_t scale) {
    return text_line_measure(line).width * scale;
}

enum { RUN_DOTS = 32 };
enum { SHADOW, FACE, RUN_COLORS };

// Neighbouring glyphs, which are painted as one bitmap. They have a border of one dot, for their
// shadow or outline.
typedef struct glyph_run {
    glyph_box box; // its width includes the gap after the last glyph
    uint32_t rows[GLYPH_ROWS];
} glyph_run;

static void paint_run(const clipped_canvas *target, int32_t x, int32_t y, const glyph_run *run,
                      text_style p, texel shadow) {
    const int32_t top = run->box.top - 1;
    const int32_t count = run->box.bottom + 1 - top;
    const uint32_t outline = p.has_outline ? UINT32_MAX : 0;
    uint32_t rows[GLYPH_ROWS + 2][RUN_COLORS];
    uint32_t above = 0;
    uint32_t here = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint32_t below = i < count - 2 ? run->rows[GLYPH_MARGIN + top + i + 1] << 1 : 0;
        rows[i][SHADOW] = above << 1 | ((above | below | here << 1 | here >> 1) & outline);
        rows[i][FACE] = here;
        above = here;
        here = below;
    }
    const rect r = {x - p.scale, y + top * p.scale, (run->box.width + 1) * p.scale,
                    count * p.scale};
    const texel colors[RUN_COLORS] = {shadow, p.color};
    paint_bitmap(target, r, &(dot_image){colors, RUN_COLORS, rows[0], p.scale});
}

// Takes one glyph, and more while the run is no wider than `most` dots.
static void take_run(glyph_run *run, span *line, int32_t most) {
    memset(run->rows, 0, sizeof run->rows);
    glyph_box box = {0, 0, FONT_HEIGHT};
    while (line->length > 0) {
        span rest = *line;
        const glyph_box added = font_take_box(&rest);
        if (box.width > 0 && box.width + added.width > most) {
            break;
        }
        font_take_dots(line, run->rows, box.width);
        box = text_line_extend(box, added);
    }
    // Most runs have no descender.
    while (box.bottom > FONT_CAPITAL && run->rows[GLYPH_MARGIN + box.bottom - 1] == 0) {
        box.bottom--;
    }
    run->box = box;
}

void text_line_draw(const clipped_canvas *target, int32_t x, int32_t y, span line, text_style p) {
    const uint32_t opacity = UINT8_MAX - (p.color >> 24);
    const texel shadow =
        paint_premultiply(0, p.has_outline ? opacity : opacity * SHADOW_OPACITY / UINT8_MAX);
    // Translucent outlines are darker where two meet, so each is painted by itself.
    const int32_t most = p.has_outline && opacity < UINT8_MAX ? 0 : RUN_DOTS - 2;
    while (line.length > 0 && x - p.scale < target->clip.x + target->clip.width) {
        glyph_run run;
        take_run(&run, &line, most);
        paint_run(target, x, y, &run, p, shadow);
        x += run.box.width * p.scale;
    }
}

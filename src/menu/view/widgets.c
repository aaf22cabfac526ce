#include "menu/view/widgets.h"

#include "base/macros.h"
#include "image/caller_image.h"
#include "menu/model/labels.h"

enum { CAP_PADDING = 3, CAP_FACE = 0x39445A, CAP_EDGE = 0x1B2130 };

// clang-format off
static const char symbol_art[SYMBOL_SIDE][54] = {
    ".......  ..#....  ...#...  .......  .......  .......",
    "...#...  ..##...  ..###..  ..#.#..  .#...#.  ...#...",
    "..###..  ...##..  .#####.  .##.##.  ..#.#..  ...#...",
    ".#####.  ....##.  .......  ###.###  ...#...  .#####.",
    "..###..  ...##..  .#####.  .##.##.  ..#.#..  ...#...",
    "...#...  ..##...  ..###..  ..#.#..  .#...#.  ...#...",
    ".......  ..#....  ...#...  .......  .......  .......",
};
// clang-format on

void symbol_draw(const clipped_canvas *target, rect r, symbol which, int32_t scale, texel color) {
    const rect at = rect_centered(r, SYMBOL_SIDE * scale, SYMBOL_SIDE * scale);
    for (int32_t y = 0; y < SYMBOL_SIDE; y++) {
        for (int32_t x = 0; x < SYMBOL_SIDE; x++) {
            if (symbol_art[y][(int32_t)which * (SYMBOL_SIDE + 2) + x] == '#') {
                paint_fill(target, (rect){at.x + x * scale, at.y + y * scale, scale, scale}, color);
            }
        }
    }
}

int32_t keycap_width(cub_control control, int32_t scale) {
    const int32_t width = control >= CUB_CONTROL_LIMIT
                              ? SYMBOL_SIDE
                              : text_line_width(span_of(label_of_control(control).text), 1);
    return (MAX(width, 5) + 2 * CAP_PADDING) * scale;
}

// The four face buttons have the colours of an Xbox pad's.
static uint32_t keycap_color(cub_control control) {
    static const uint32_t faces[] = {0x2F7D3B, 0xB03A34, 0x2D62B5, 0xA67C14};
    return control >= CUB_PAD_A && control <= CUB_PAD_Y ? faces[control - CUB_PAD_A] : CAP_FACE;
}

static void fill_rounded(const clipped_canvas *target, rect r, int32_t scale, texel color) {
    paint_fill(target, (rect){r.x + scale, r.y, r.width - 2 * scale, r.height}, color);
    paint_fill(target, (rect){r.x, r.y + scale, r.width, r.height - 2 * scale}, color);
}

void keycap_draw(const clipped_canvas *target, int32_t x, int32_t y, cub_control control,
                 int32_t scale) {
    static const symbol symbols[] = {SYMBOL_UP_DOWN, SYMBOL_LEFT_RIGHT, SYMBOL_CROSS, SYMBOL_PLUS};
    const rect cap = {x, y - 2 * scale, keycap_width(control, scale), (FONT_CAPITAL + 4) * scale};
    fill_rounded(target, (rect){cap.x, cap.y + scale, cap.width, cap.height}, scale, CAP_EDGE);
    fill_rounded(target, cap, scale, keycap_color(control));
    if (control >= CUB_CONTROL_LIMIT) {
        symbol_draw(target, cap, symbols[control - CUB_CONTROL_LIMIT], scale, TEXT_COLOR);
    } else {
        const control_label label = label_of_control(control);
        const span words = span_of(label.text);
        text_line_draw(target, x + (cap.width - text_line_width(words, scale)) / 2, y, words,
                       text_style_of(scale, TEXT_COLOR));
    }
}

void ribbon_draw(const clipped_canvas *target, rect r, int32_t dot, uint32_t color,
                 int32_t opacity) {
    const int32_t step = 2 * dot;
    const int32_t steps = r.width * 3 / 8 / step;
    for (int32_t i = 0; i < steps; i++) {
        const texel faded = paint_premultiply(color, (uint32_t)(opacity * (i + 1) / (steps + 1)));
        paint_fill(target, (rect){r.x + i * step, r.y, step, r.height}, faded);
        paint_fill(target, (rect){r.x + r.width - (i + 1) * step, r.y, step, r.height}, faded);
    }
    paint_fill(target, (rect){r.x + steps * step, r.y, r.width - 2 * steps * step, r.height},
               paint_premultiply(color, (uint32_t)opacity));
}

void divider_draw(const clipped_canvas *target, rect r, int32_t dot) {
    ribbon_draw(target, rect_centered(r, r.width, dot), dot, ACCENT_COLOR, 190);
    symbol_draw(target, r, SYMBOL_DIAMOND, dot, ACCENT_COLOR);
}

// The mean of four samples, which is enough for a picture that is shrunk a few times over. They lie
// in the square of side `step` at (x, y), all in 16.16 fixed point.
static texel sample(const cub_image *picture, int64_t x, int64_t y, int64_t step) {
    uint32_t red_and_blue = 0;
    uint32_t green = 0;
    for (int64_t i = 0; i < 4; i++) {
        const int64_t u = (x + (1 + i % 2 * 2) * step / 4) >> 16;
        const int64_t v = (y + (1 + i / 2 * 2) * step / 4) >> 16;
        const uint32_t pixel = caller_image_pixel(picture, (uint32_t)u, (uint32_t)v);
        red_and_blue += pixel & 0xFF00FF;
        green += pixel & 0x00FF00;
    }
    return (red_and_blue >> 2 & 0xFF00FF) | (green >> 2 & 0x00FF00);
}

void picture_draw(const clipped_canvas *target, rect r, const cub_image *picture) {
    const rect seen = rect_overlap(r, target->clip);
    if (seen.width == 0) {
        return;
    }
    const int64_t width = (int64_t)picture->width << 16;
    const int64_t height = (int64_t)picture->height << 16;
    const int64_t step = MIN(width / r.width, height / r.height);
    const int64_t left = (width - step * r.width) / 2;
    const int64_t top = (height - step * r.height) / 2;
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const texel t = sample(picture, left + (x - r.x) * step, top + (y - r.y) * step, step);
            memcpy(canvas_at(target->canvas, x, y), &t, sizeof t);
        }
    }
}

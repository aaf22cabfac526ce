// The small parts that pages are drawn with. Positions are in pixels.
#pragma once

#include "cub3d.h"
#include "ui/text/text_line.h"

enum { MENU_SHADE = 0x080A12, MENU_STEEL = 0x66748C, MENU_FAULT = 0xFF7A6B };

// The y at which a line of text is in the middle of `r`.
static inline int32_t text_top_in(rect r, int32_t scale) {
    return r.y + (r.height - FONT_CAPITAL * scale) / 2;
}

// Each is 7 by 7 dots.
typedef enum symbol {
    SYMBOL_DIAMOND,
    SYMBOL_CHEVRON,
    SYMBOL_UP_DOWN,
    SYMBOL_LEFT_RIGHT,
    SYMBOL_CROSS,
    SYMBOL_PLUS,
} symbol;

enum { SYMBOL_SIDE = 7 };

// Draws it in the middle of `r`.
void symbol_draw(const clipped_canvas *target, rect r, symbol which, int32_t scale, texel color);

// What a keycap can show besides a control.
enum { KEYCAP_UP_DOWN = CUB_CONTROL_LIMIT, KEYCAP_LEFT_RIGHT, KEYCAP_REMOVE, KEYCAP_ADD };

// A control's label on a key. `y` is the top of its letters.
int32_t keycap_width(cub_control control, int32_t scale);
void keycap_draw(const clipped_canvas *target, int32_t x, int32_t y, cub_control control,
                 int32_t scale);

// A strip of colour that has this opacity in its middle, and fades out towards both ends.
void ribbon_draw(const clipped_canvas *target, rect r, int32_t dot, uint32_t color,
                 int32_t opacity);

// A gold line through the middle of `r`, with a diamond on it.
void divider_draw(const clipped_canvas *target, rect r, int32_t dot);

// Scales the picture to cover `r`, and crops what is left over. It must be valid.
void picture_draw(const clipped_canvas *target, rect r, const cub_image *picture);

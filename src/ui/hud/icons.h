// The HUD's own pixel art: icons and large numerals, each in a dark outline. Sizes are in dots and
// include the outline; places are in pixels.
#pragma once

#include "ui/overlay/paint.h"

enum { EMBLEM_SIDE = 13, NUMERAL_WIDTH = 8 };
enum { SMALL_EMBLEM_SIDE = 7, SMALL_NUMERAL_WIDTH = 4 };

typedef enum icon {
    ICON_HEART,
    ICON_SHIELD,
    ICON_ROUNDS,
    ICON_COIN,
    ICON_KEY,
    ICON_SKULL,
    ICON_GEM,
    ICON_EYE,
    ICON_HOURGLASS,
} icon;

// The colour that an icon has unless there is a reason for another.
uint32_t emblem_color(icon which);

void emblem_draw_icon(const clipped_canvas *e, int32_t x, int32_t y, int32_t dot, icon which,
                      uint32_t color);

// Neighbours share their outline.
int32_t emblem_number_width(uint32_t number);
void emblem_draw_number(const clipped_canvas *e, int32_t x, int32_t y, int32_t dot, uint32_t number,
                        uint32_t color);

// The same for small frames. Only the icons up to ICON_KEY have a small form.
void emblem_draw_small_icon(const clipped_canvas *e, int32_t x, int32_t y, int32_t dot, icon which,
                            uint32_t color);
int32_t emblem_small_number_width(uint32_t number);
void emblem_draw_small_number(const clipped_canvas *e, int32_t x, int32_t y, int32_t dot,
                              uint32_t number, uint32_t color);

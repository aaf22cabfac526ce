// The HUD's own pixel art: icons and large digits, each in a dark outline. Sizes are in dots and
// include the outline; positions are in pixels.
#pragma once

#include "ui/draw/paint.h"

enum { ICON_SIDE = 13, DIGIT_WIDTH = 8 };
enum { SMALL_ICON_SIDE = 7, SMALL_DIGIT_WIDTH = 4 };

typedef enum icon {
    ICON_HEART,
    ICON_SHIELD,
    ICON_AMMO,
    ICON_COIN,
    ICON_KEY,
    ICON_SKULL,
    ICON_GEM,
    ICON_EYE,
    ICON_HOURGLASS,
} icon;

// An icon's default colour.
uint32_t icon_color(icon which);

void icon_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot, icon which,
               uint32_t color);

// Neighbouring digits share their outline.
int32_t digits_width(uint32_t number);
void digits_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot, uint32_t number,
                 uint32_t color);

// The same for small frames. Only the icons up to ICON_KEY have a small form.
void small_icon_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot, icon which,
                     uint32_t color);
int32_t small_digits_width(uint32_t number);
void small_digits_draw(const clipped_canvas *target, int32_t x, int32_t y, int32_t dot,
                       uint32_t number, uint32_t color);

#include "ui/draw/pair_color.h"

#include "base/macros.h"
#include "image/x11_colors.h"
#include "ui/draw/paint.h"

// Steps of the golden angle never repeat a hue, and keep the first few far apart.
enum { FIRST_HUE = 300, GOLDEN_ANGLE = 137, LIGHTEN_WEIGHT = 64 };

// Red, at full saturation. Green and blue are the same at a third of a turn either way.
static uint32_t red_of_hue(int32_t degrees) {
    const int32_t from_cyan = degrees % 360 - 180;
    return (uint32_t)CLAMP((MAX(from_cyan, -from_cyan) - 60) * 255 / 60, 0, 255);
}

uint32_t pair_color(const tile tiles[TILE_COUNT], const label *name) {
    uint32_t color;
    if (!x11_color(span_of(name->letters), &color)) {
        int32_t hue = FIRST_HUE;
        for (size_t i = 0; i < TILE_COUNT && !label_equals(&tiles[i].pair, name); i++) {
            hue += label_is_set(&tiles[i].pair) ? GOLDEN_ANGLE : 0;
        }
        color = red_of_hue(hue) << 16 | red_of_hue(hue + 240) << 8 | red_of_hue(hue + 120);
    }
    return paint_lighten(color, LIGHTEN_WEIGHT);
}

#include "tester/vision/color_marks.h"

#include <stdlib.h>

// Hues are 40 degrees apart, from 10. With red and blue exchanged, each falls between two others.
enum { FIRST_HUE = 10, HUE_STEP = 40, HUE_TOLERANCE = 13, FAINTEST = 10 };

static const mark by_hue[] = {MARK_NORTH, MARK_EAST,    MARK_FLOOR,    MARK_SOUTH,   MARK_STRIPE_1,
                              MARK_WEST,  MARK_CEILING, MARK_STRIPE_2, MARK_STRIPE_3};

const uint32_t mark_colors[MARK_NONE] = {
    [MARK_NORTH] = 0xE64323,    [MARK_EAST] = 0xE6C523,     [MARK_SOUTH] = 0x23E643,
    [MARK_WEST] = 0x2384E6,     [MARK_STRIPE_1] = 0x23E6C5, [MARK_STRIPE_2] = 0xC523E6,
    [MARK_STRIPE_3] = 0xE62384, [MARK_FLOOR] = 0x557832,    [MARK_CEILING] = 0x503CB4,
};

const char *const side_names[SIDES] = {"north", "east", "south", "west"};
const char *const side_elements[SIDES] = {"NO", "EA", "SO", "WE"};

mark mark_of(uint32_t color) {
    const int r = (uint8_t)(color >> 16), g = (uint8_t)(color >> 8), b = (uint8_t)color;
    const int most = r > g ? (r > b ? r : b) : (g > b ? g : b);
    const int chroma = most - (r < g ? (r < b ? r : b) : (g < b ? g : b));
    if (chroma < FAINTEST || chroma * 4 < most) {
        return MARK_NONE;
    }
    int hue = 240 + 60 * (r - g) / chroma;
    if (most == r) {
        hue = (360 + 60 * (g - b) / chroma) % 360;
    } else if (most == g) {
        hue = 120 + 60 * (b - r) / chroma;
    }
    const int from_band = (hue - FIRST_HUE + HUE_STEP / 2) % 360;
    const bool near = abs(from_band % HUE_STEP - HUE_STEP / 2) <= HUE_TOLERANCE;
    return near ? by_hue[from_band / HUE_STEP] : MARK_NONE;
}

mark mark_at(mark side, uint32_t x, uint32_t y, uint32_t width, uint32_t height) {
    return 2 * y < height ? side : (mark)(MARK_STRIPE_1 + STRIPES * x / width);
}
